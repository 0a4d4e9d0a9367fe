import { runFolders } from "./runs.ts";
import { labelProblems } from "./labels.ts";
import type { Topic } from "../topic.ts";

export const STORE_TOPICS: Topic[] = [labelProblems, runFolders];
