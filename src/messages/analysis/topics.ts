import type { Topic } from "../topic.ts";

export const ANALYSIS_TOPICS: Topic[] = [];
