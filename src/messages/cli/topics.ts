import type { Topic } from "../topic.ts";
import { commandErrors } from "./errors.ts";
import { gates } from "./gates.ts";
import { notices } from "./notices.ts";
import { usage } from "./usage.ts";

export const CLI_TOPICS: Topic[] = [usage, notices, commandErrors, gates];
