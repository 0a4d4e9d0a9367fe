import type { Asks } from "../../model/answers.ts";
import type { Effort } from "../../model/figures/judge.ts";
import type { SplitTurn } from "../../model/split-turn.ts";
import { estimateRequest } from "../client/tokens.ts";
import { promptFor } from "./prompt.ts";
import { DEFAULT_CLAUSES_PER_CALL } from "./settings.ts";
import { clauseTasks, intentTask, intoCalls } from "./tasks.ts";

/** What asking would take with the default settings, for a run that has no judge. */
export function estimate(turn: SplitTurn, asks: Asks, history: number): Effort {
  const tasks =
    asks.kind === "intent"
      ? [intentTask(turn, asks, { history }) ?? []].flat()
      : clauseTasks(turn, asks.clauses, { history }).flat();
  const calls = intoCalls(tasks, DEFAULT_CLAUSES_PER_CALL);
  let tokens = 0;
  for (const call of calls) {
    const { input, output } = estimateRequest(promptFor(call[0].subject, call, "en"));
    tokens += input + output;
  }
  return { calls: calls.length, tokens };
}
