import type { Topic } from "../topic.ts";
import { conditionMistakes } from "./conditions.ts";
import { conversationMistakes } from "./conversations.ts";
import { cueMistakes } from "./cues.ts";
import { expectedHere } from "./expected.ts";
import { fileMistakes } from "./files.ts";
import { idleRules } from "./idle-rules.ts";
import { intentMistakes } from "./intents.ts";
import { keywords } from "./keywords.ts";
import { listMistakes } from "./lists.ts";
import { literalMistakes } from "./literals.ts";
import { nameMistakes } from "./names.ts";
import { operandMistakes } from "./operands.ts";
import { operatorMistakes } from "./operators.ts";
import { phraseMistakes } from "./phrases.ts";
import { placement } from "./placement.ts";
import { policyMistakes } from "./policy.ts";
import { ruleMistakes } from "./rules.ts";
import { scoringMistakes } from "./scoring.ts";
import { syntaxMistakes } from "./syntax.ts";
import { toolNameMistakes } from "./tool-names.ts";
import { valueMistakes, valueTypes } from "./values.ts";

export const MISTAKES_TOPICS: Topic[] = [
  phraseMistakes,
  conditionMistakes,
  conversationMistakes,
  cueMistakes,
  expectedHere,
  fileMistakes,
  idleRules,
  valueMistakes,
  valueTypes,
  intentMistakes,
  keywords,
  listMistakes,
  literalMistakes,
  nameMistakes,
  operandMistakes,
  operatorMistakes,
  placement,
  ruleMistakes,
  scoringMistakes,
  syntaxMistakes,
  toolNameMistakes,
  policyMistakes,
];
