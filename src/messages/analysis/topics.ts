import type { Topic } from "../topic.ts";
import { calibrating } from "./calibrating.ts";

export const ANALYSIS_TOPICS: Topic[] = [calibrating];
