import type { Topic } from "../topic.ts";
import { labelProblems } from "./labels.ts";
import { runFolders } from "./runs.ts";

export const STORE_TOPICS: Topic[] = [labelProblems, runFolders];
