import type { Topic } from "../topic.ts";
import { fileProblems, projectErrors } from "./files.ts";
import { gitErrors } from "./git.ts";
import { settingMistakes } from "./settings.ts";

export const PROJECT_TOPICS: Topic[] = [fileProblems, projectErrors, gitErrors, settingMistakes];
