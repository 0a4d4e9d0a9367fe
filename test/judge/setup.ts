import { onTestFinished, vi } from "vitest";
import { say } from "../../src/messages/say.ts";
import { Pace } from "../../src/services/client/pace.ts";
import { type JudgeOptions, openJudge } from "../../src/services/judge/judge.ts";
import { judgeSettings } from "../../src/services/judge/settings.ts";
import { folderWith } from "../support/cli.ts";
import { clause, turn } from "./turns.ts";

/** A judge that is closed when the test ends. `ask` gives the answers in the order of the clauses. */
export async function judgeAt(url: string, settings: object = {}, options: Partial<JudgeOptions> = {}) {
  const warnings: string[] = [];
  const judge = await openJudge(judgeSettings.parse({ base_url: url, model: "main", ...settings }), {
    folder: options.folder ?? folderWith(),
    language: "en",
    history: 5,
    rules: [],
    dryRun: false,
    warn: (message) => warnings.push(say(message, options.language ?? "en")),
    ...options,
  });
  onTestFinished(() => judge.close());
  const ask = async (clauses = [clause("It is kind.")], about = turn()) => {
    const answers = await judge.answer(about, { kind: "clauses", clauses });
    return clauses.map((each) => answers.clauses?.get(each));
  };
  /** One clause on each of so many different rows, all at once. */
  const askRows = async (count: number) => {
    const rows = Array.from({ length: count }, (_, index) => turn({ query: `Row ${index}` }));
    return (await Promise.all(rows.map((row) => ask(undefined, row)))).flat();
  };
  return { ...judge, ask, askRows, warnings };
}

/** The different causes and statuses among these answers, in order. */
export const statusesOf = (answers) => [...new Set(answers.map((answer) => answer.cause ?? answer.status))];

/** The waits between tries pass at once, until the test ends. */
export const skipBackOff = () => vi.spyOn(Pace.prototype, "backOff").mockResolvedValue();
