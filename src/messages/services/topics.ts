import type { Topic } from "../topic.ts";
import { serverAdvice } from "./advice.ts";
import { modelCalls } from "./calls.ts";
import { workedCaseNotes } from "./cases.ts";
import { embeddingNotes } from "./embeddings.ts";
import { modelFailures } from "./failures.ts";
import { judgeReview } from "./review.ts";

export const SERVICES_TOPICS: Topic[] = [
  modelFailures,
  modelCalls,
  serverAdvice,
  judgeReview,
  embeddingNotes,
  workedCaseNotes,
];
