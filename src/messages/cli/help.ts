import { combined } from "../topic.ts";
import { exploreCommand } from "./help-explore.ts";
import { logCommands } from "./help-logs.ts";
import { policyCommands } from "./help-policy.ts";
import { ruleCommands } from "./help-rules.ts";
import { runCommands } from "./help-runs.ts";
import { sharedHelp } from "./help-shared.ts";
import { teachCommand } from "./help-teach.ts";
import { weeklyCommands } from "./help-weekly.ts";

/** What `--help` prints. A command's own help is under its name. */
export const HELP = combined(
  sharedHelp,
  ruleCommands,
  logCommands,
  exploreCommand,
  runCommands,
  teachCommand,
  policyCommands,
  weeklyCommands,
);

export type Help = typeof HELP.en;
