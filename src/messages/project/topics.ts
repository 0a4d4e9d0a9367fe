import type { Topic } from "../topic.ts";

export const PROJECT_TOPICS: Topic[] = [];
