import type { Topic } from "../topic.ts";

export const AUTHORING_TOPICS: Topic[] = [];
