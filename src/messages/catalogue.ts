import { ANALYSIS_TOPICS } from "./analysis/topics.ts";
import { AUTHORING_TOPICS } from "./authoring/topics.ts";
import { CLI_TOPICS } from "./cli/topics.ts";
import { FINDINGS_TOPICS } from "./findings/topics.ts";
import { general } from "./general.ts";
import { LOGS_TOPICS } from "./logs/topics.ts";
import { MISTAKES_TOPICS } from "./mistakes/topics.ts";
import { PROJECT_TOPICS } from "./project/topics.ts";
import { SERVICES_TOPICS } from "./services/topics.ts";
import { STORE_TOPICS } from "./store/topics.ts";
import { STUDIO_TOPICS } from "./studio/topics.ts";
import { system } from "./system.ts";
import { TOOLCALLS_TOPICS } from "./toolcalls/topics.ts";
import type { Topic } from "./topic.ts";

/** Every message that travels as data. Each folder lists its own topics. */
export const TOPICS: Topic[] = [
  general,
  system,
  ...ANALYSIS_TOPICS,
  ...AUTHORING_TOPICS,
  ...CLI_TOPICS,
  ...FINDINGS_TOPICS,
  ...LOGS_TOPICS,
  ...MISTAKES_TOPICS,
  ...PROJECT_TOPICS,
  ...SERVICES_TOPICS,
  ...STORE_TOPICS,
  ...STUDIO_TOPICS,
  ...TOOLCALLS_TOPICS,
];
