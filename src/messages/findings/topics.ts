import type { Topic } from "../topic.ts";
import { assertions } from "./assertions.ts";
import { callFaults } from "./calls.ts";
import { facts } from "./facts.ts";
import { unusedNames } from "./names.ts";
import { kinds, places } from "./places.ts";
import { reasons } from "./reasons.ts";
import { jsonTypes, schemaDemands, schemaKeywords } from "./schemas.ts";
import { setAside } from "./set-aside.ts";
import { rowParts, unknowns } from "./unknowns.ts";
import { workings } from "./workings.ts";

export const FINDINGS_TOPICS: Topic[] = [
  setAside,
  assertions,
  reasons,
  facts,
  places,
  kinds,
  workings,
  unknowns,
  rowParts,
  unusedNames,
  callFaults,
  schemaKeywords,
  schemaDemands,
  jsonTypes,
];
