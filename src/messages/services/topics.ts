import type { Topic } from "../topic.ts";
import { serverAdvice } from "./advice.ts";
import { modelCalls } from "./calls.ts";
import { judgeFailures } from "./failures.ts";

export const SERVICES_TOPICS: Topic[] = [judgeFailures, modelCalls, serverAdvice];
