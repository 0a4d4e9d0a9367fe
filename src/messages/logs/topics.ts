import type { Topic } from "../topic.ts";

export const LOGS_TOPICS: Topic[] = [];
