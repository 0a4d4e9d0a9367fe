import type { Topic } from "../topic.ts";

export const SERVICES_TOPICS: Topic[] = [];
