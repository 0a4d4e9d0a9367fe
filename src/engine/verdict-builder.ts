import { reasoned } from "../messages/reason.ts";
import type { Language } from "../model/language.ts";
import type { Rule, Ruleset } from "../model/ruleset.ts";
import type { SplitTurn } from "../model/split-turn.ts";
import type { Finding, Status, Verdict } from "../model/verdict.ts";
import { KEPT } from "./checks.ts";
import type { LineResult } from "./clauses.ts";
import type { IntentChoice } from "./intents.ts";
import { outcomeOf, scoreOf } from "./score.ts";
import type { TableOf } from "./status-tables.ts";

/** One row's results as they come in, and the verdict that they add up to. */
export class VerdictBuilder {
  /** A stop rule has failed. */
  stopped = false;
  /** The rules that may yet fail: undecided, or waiting for an intent. */
  readonly open: Rule[] = [];
  readonly #failed: Rule[] = [];
  readonly #intents: (string | undefined)[] = [];
  readonly #statuses: (Status | undefined)[] = [];
  readonly #findings: Finding[] = [];

  constructor(
    readonly tableOf: TableOf,
    readonly language: Language,
  ) {}

  /** Every rule is entered, in order. One that is left out has no result. `intent` stands in for the row's own. */
  enter(rule: Rule, result: LineResult | undefined, intent?: string): void {
    this.#statuses.push(result?.status);
    if (!result || result === KEPT) return;
    const { ask: _, messages, evidence, ...finding } = result;
    this.#findings.push({ rule: rule.id, ...finding, ...reasoned(messages, this.language), evidence });
    if (result.status === "NEEDS_REVIEW" || result.status === "NOT_RUN") this.open.push(rule);
    if (result.status !== "FAIL") return;
    this.#failed.push(rule);
    this.#intents.push(intent);
    this.stopped ||= rule.stop;
  }

  verdict({ row, output }: SplitTurn, choice: IntentChoice, { scoring }: Ruleset): Verdict {
    const failed = this.#failed;
    const score = scoreOf(failed, scoring);
    const issues =
      output.questions.length > 0 ? failed.filter((rule) => rule.onQuestions).map(({ id }) => id) : [];
    return {
      rowId: row.rowId,
      sessionId: row.sessionId,
      ...choice,
      outcome: outcomeOf(failed, this.open, scoring),
      score,
      worstScore: this.open.length > 0 ? scoreOf([...failed, ...this.open], scoring) : score,
      redline: failed.some((rule) => rule.severity === "redline"),
      rules: this.tableOf(this.#statuses),
      findings: this.#findings,
      questionsCheck:
        output.questions.length === 0 ? "NONE" : issues.length > 0 ? "ISSUE" : this.#questionsSoFar(),
      questionsIssues: issues,
      clusters: failed.map(
        (rule, at) => `${rule.for.length > 0 ? (this.#intents[at] ?? choice.intent) : "COMMON"}::${rule.id}`,
      ),
    };
  }

  #questionsSoFar(): "UNDECIDED" | "PASS" {
    return this.open.some((rule) => rule.onQuestions) ? "UNDECIDED" : "PASS";
  }
}
