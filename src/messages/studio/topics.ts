import type { Topic } from "../topic.ts";
import { refusals } from "./refusals.ts";
import { startErrors } from "./start.ts";

export const STUDIO_TOPICS: Topic[] = [refusals, startErrors];
