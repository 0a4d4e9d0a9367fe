import type { Topic } from "../topic.ts";
import { caseMessages } from "./cases.ts";
import { handOffErrors } from "./hand-off.ts";
import { intentLabels } from "./intent-labels.ts";
import { labelProblems } from "./labels.ts";
import { runFolders } from "./runs.ts";
import { waiverMessages } from "./waivers.ts";

export const STORE_TOPICS: Topic[] = [
  intentLabels,
  labelProblems,
  runFolders,
  waiverMessages,
  caseMessages,
  handOffErrors,
];
