import type { Topic } from "../topic.ts";

export const STUDIO_TOPICS: Topic[] = [];
