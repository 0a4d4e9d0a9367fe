import type { Topic } from "../topic.ts";
import { refusals } from "./refusals.ts";

export const STUDIO_TOPICS: Topic[] = [refusals];
