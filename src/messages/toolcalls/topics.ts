import type { Topic } from "../topic.ts";
import { definitionErrors, schemaErrors } from "./definitions.ts";
import { patternErrors } from "./patterns.ts";
import { toolChanges, toolRemarks } from "./remarks.ts";
import { privacyMistakes, scriptWarnings } from "./text.ts";

export const TOOLCALLS_TOPICS: Topic[] = [
  definitionErrors,
  schemaErrors,
  patternErrors,
  toolRemarks,
  toolChanges,
  privacyMistakes,
  scriptWarnings,
];
