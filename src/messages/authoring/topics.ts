import type { Topic } from "../topic.ts";
import { initMessages } from "./init.ts";

export const AUTHORING_TOPICS: Topic[] = [initMessages];
