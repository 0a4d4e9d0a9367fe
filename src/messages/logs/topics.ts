import type { Topic } from "../topic.ts";
import { columnAdvice } from "./columns.ts";
import { fileErrors, logKinds, systemErrors } from "./files.ts";
import { misreadings } from "./misreadings.ts";
import { unreadable } from "./records.ts";
import { unreadSides } from "./traces.ts";
import { logWarnings } from "./warnings.ts";

export const LOGS_TOPICS: Topic[] = [
  misreadings,
  fileErrors,
  systemErrors,
  logKinds,
  unreadable,
  logWarnings,
  unreadSides,
  columnAdvice,
];
