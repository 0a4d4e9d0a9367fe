import type { Topic } from "../topic.ts";

export const CLI_TOPICS: Topic[] = [];
