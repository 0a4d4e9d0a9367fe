import type { Topic } from "../topic.ts";
import { calibrating } from "./calibrating.ts";
import { trendWarnings } from "./trend.ts";

export const ANALYSIS_TOPICS: Topic[] = [calibrating, trendWarnings];
