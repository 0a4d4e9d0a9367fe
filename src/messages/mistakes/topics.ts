import type { Topic } from "../topic.ts";

export const MISTAKES_TOPICS: Topic[] = [];
