import type { Topic } from "../topic.ts";

export const STORE_TOPICS: Topic[] = [];
