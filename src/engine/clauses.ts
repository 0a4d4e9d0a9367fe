import { columnOf } from "../evaluation/row-items.ts";
import { reasons } from "../messages/findings/reasons.ts";
import { rowParts, whyUnknown } from "../messages/findings/unknowns.ts";
import type { Answers } from "../model/answers.ts";
import type { Wording } from "../model/message.ts";
import type { Clause, Rule, Source } from "../model/ruleset.ts";
import { mayHideCalls, type SplitTurn } from "../model/split-turn.ts";
import { type Missing, missing, missingColumn } from "../model/truth.ts";
import type { Finding } from "../model/verdict.ts";
import { isBlank } from "../text/fold.ts";
import { citedEvidence, unreadPartOf } from "./conversation-clauses.ts";

/** What one line of a rule came to. */
export interface LineResult extends Omit<Finding, "rule" | "reason"> {
  /** It is unknown whether the rule covers the row at all, so no judge is asked. */
  isUncovered?: true | undefined;
  messages: Wording[];
  /** The clause that a judge could still decide. */
  ask?: Clause;
}

export const DID_NOT_ARISE = "did_not_arise";

export function clauseResult(clause: Clause, rule: Rule, turn: SplitTurn, answers: Answers): LineResult {
  const obstacle = obstacleTo(clause, turn);
  if (obstacle) return { status: "NOT_APPLICABLE", by: "check", ...obstacle, evidence: [] };
  const label = answers.labels?.get(rule.id);
  if (label) return { status: label, by: "label", messages: [reasons.labelled()], evidence: [] };
  const answer = answers.clauses?.get(clause);
  if (!answer) {
    return {
      status: "NOT_RUN",
      by: "judge",
      cause: "no_judge",
      messages: [reasons.notAsked()],
      evidence: [],
      ask: clause,
    };
  }
  const { status } = answer;
  const messages = [answer.reason];
  if ("cause" in answer) return { status, by: "judge", cause: answer.cause, messages, evidence: [] };
  const evidence = answer.quote === "" ? [] : [citedEvidence(answer.quote, clause, turn)];
  return {
    status,
    by: "judge",
    ...(status === "NOT_APPLICABLE" && { cause: DID_NOT_ARISE }),
    messages,
    evidence,
  };
}

/** Why no model need see the clause. */
function obstacleTo(
  clause: Clause,
  turn: SplitTurn,
): Pick<LineResult, "cause" | "missing" | "column" | "messages"> | undefined {
  const { mark, part, sources } = clause;
  if (mark === "internal" && sources.length === 0)
    return { cause: "missing_source", messages: [reasons.noSource()] };
  if (part === "conversation") {
    const others = sources.filter(({ kind }) => !kind.endsWith("calls"));
    const unseen =
      unreadPartOf(turn, clause) ?? others.map((source) => lackingSource(source, turn)).find(Boolean);
    return unseen ? { ...unseen, messages: [whyUnknown(unseen)] } : undefined;
  }
  const side = part === "calls" ? "calls" : "answer";
  if (turn.row.unread?.includes(side)) return { ...missing(side), messages: [whyUnknown(missing(side))] };
  if (part !== "answer" && turn.output[part]?.length === 0)
    return { cause: DID_NOT_ARISE, messages: [reasons.didNotArise({ part: rowParts[part]() })] };
  const lacking =
    part === "calls" && turn.output.calls === null
      ? missing("calls")
      : sources.map((source) => lackingSource(source, turn)).find(Boolean);
  return lacking ? { ...lacking, messages: [whyUnknown(lacking)] } : undefined;
}

function lackingSource(source: Source, turn: SplitTurn): Missing | false {
  switch (source.kind) {
    case "column":
      return columnOf(turn, source.name) === undefined && missingColumn(source.name);
    case "reference":
      return isBlank(turn.row.referenceOutput ?? "") && missing("reference");
    case "calls":
      return mayHideCalls(turn) && missing("calls");
    case "earlier calls":
      return [...turn.earlier, turn].every(({ output }) => output.calls === null) && missing("calls");
    case "system":
      return isBlank(turn.row.system ?? "") && missing("system");
    case "time":
      return turn.row.time === undefined && missing("time");
    case "file":
      return false;
  }
}
