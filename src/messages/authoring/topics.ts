import type { Topic } from "../topic.ts";
import { drafting } from "./drafting.ts";
import { initMessages } from "./init.ts";
import { teaching } from "./teaching.ts";

export const AUTHORING_TOPICS: Topic[] = [initMessages, teaching, drafting];
