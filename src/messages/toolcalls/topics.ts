import type { Topic } from "../topic.ts";

export const TOOLCALLS_TOPICS: Topic[] = [];
