import { openingOf } from "../evaluation/quotes.ts";
import { asText } from "../evaluation/trace.ts";
import { showsCalls, turnsOf, utterancesOf } from "../model/conversation.ts";
import type { Clause } from "../model/ruleset.ts";
import { mayHideCalls, type SplitTurn } from "../model/split-turn.ts";
import { type Missing, missing } from "../model/truth.ts";
import type { Evidence } from "../model/verdict.ts";

/** A long entry is quoted with its middle left out, but this much of its start is always there. */
const QUOTED_START = 500;

/** What the judge would have to see of a conversation, and the log does not show. */
export function unreadPartOf(last: SplitTurn, clause: Clause): Missing | undefined {
  const turns = turnsOf(last);
  const side = turns.flatMap(({ row }) => row.unread ?? []).find((each) => each !== "calls");
  if (side) return missing(side);
  return showsCalls(clause) && turns.some(mayHideCalls) ? missing("calls") : undefined;
}

/** Where the entry that the judge cited lies. In a conversation, that is one message, card or call of one turn. */
export function citedEvidence(quote: string, clause: Clause, last: SplitTurn): Evidence {
  const start = quote.slice(0, QUOTED_START);
  const cited =
    clause.part === "conversation" &&
    utterancesOf(last, clause).find(({ entry }) => JSON.stringify(entry).startsWith(start));
  if (!cited) return { in: clause.part, quote };
  const { turn } = cited;
  const place = turn === last.position ? cited.in : `earlier[${turn - last.position}].${cited.in}`;
  return { in: place, turn, quote: openingOf(asText(cited.content)) };
}
