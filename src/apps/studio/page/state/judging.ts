import { sayAll } from "../../../../messages/say.ts";
import type { JudgeUsage } from "../../../../model/figures/judge.ts";
import type { Wording } from "../../../../model/message.ts";
import type { Progress } from "../../judging.ts";
import { asShown, post } from "./api.ts";
import { attempt, say, state, tell, update } from "./store.ts";
import { refresh, refreshSoon } from "./watching.ts";

/** The one thing in the page that spends money. `agreed` is the number of calls that the owner was shown. */
export function judge(rows: number[], agreed: number): Promise<void> {
  const stopper = new AbortController();
  let last: Progress = { rows: 0, usage: undefined };
  const show = (): void => update({ judging: { ...last, of: rows.length, stop: () => stopper.abort() } });
  show();
  return attempt(async () => {
    try {
      const response = await post("judge", JSON.stringify({ ...asShown(), rows, calls: agreed }), {
        signal: stopper.signal,
      });
      for await (const line of linesOf(response)) {
        last = JSON.parse(line);
        show();
        refreshSoon();
      }
    } catch (error) {
      if (!stopper.signal.aborted) throw error;
    } finally {
      await refresh();
      update({ judging: undefined });
    }
    const { calls = 0, unanswered = 0, stopped } = last.usage ?? {};
    if (stopped) throw new Error(whyStopped(stopped));
    if (last.rows < rows.length) tell(say.judgeStopped(last.rows, rows.length));
    else update({ notice: { text: say.judged(calls, unanswered), isError: unanswered > 0 } });
  });
}

/** The terminal's message ends by telling the reader to run a command again, so only its parts are used. */
function whyStopped({ cause, wording, message }: NonNullable<JudgeUsage["stopped"]>): string {
  const { why, advice } = (wording?.data ?? {}) as { why?: Wording; advice?: Wording };
  if (!why || !advice) return message;
  return sayAll([why, advice, cause === "wrong_key" ? say.thenRestart : say.thenJudgeAgain], state.language);
}

async function* linesOf({ body }: Response): AsyncGenerator<string> {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
    const lines = (rest + read.value).split("\n");
    rest = lines.pop() ?? "";
    yield* lines;
  }
}
