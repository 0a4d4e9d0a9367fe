import type { Topic } from "../topic.ts";
import { conditionMistakes } from "./conditions.ts";
import { idleRules } from "./idle-rules.ts";
import { operandMistakes } from "./operands.ts";
import { operatorMistakes } from "./operators.ts";
import { toolNameMistakes } from "./tool-names.ts";

export const MISTAKES_TOPICS: Topic[] = [
  conditionMistakes,
  operandMistakes,
  operatorMistakes,
  toolNameMistakes,
  idleRules,
];
