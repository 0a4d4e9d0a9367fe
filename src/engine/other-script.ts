import { itemsOf } from "../evaluation/row-items.ts";
import { scriptWarnings } from "../messages/toolcalls/text.ts";
import type { Message } from "../model/message.ts";
import type { Ruleset } from "../model/ruleset.ts";
import type { SplitTurn } from "../model/split-turn.ts";
import { allConditions, listsNamedIn, nodesOfKind } from "../model/walk.ts";
import { NormalizedText, normalize } from "../text/normalized-text.ts";
import { excerpt } from "../text/printable.ts";
import { finderOf, HAN, otherScriptCharacters, toSimplified } from "../text/scripts.ts";

const IN_MESSAGES = new Set([
  "query",
  "answer",
  "raw",
  "output",
  "thinking",
  "card",
  "card types",
  "question",
]);

export interface ScriptWatch {
  add(turn: SplitTurn): void;
  warnings(): Message[];
}

/** Watches a run for the first place where `match any script` would have found a term that was missed. */
export function watchScripts(ruleset: Ruleset): ScriptWatch {
  const conditions = allConditions(ruleset);
  const literals = nodesOfKind("string", ...conditions).concat(
    listsNamedIn(conditions, ruleset.lists).flatMap(({ terms }) =>
      terms.flatMap((term) => nodesOfKind("string", term)),
    ),
  );
  const terms = ruleset.anyScript
    ? []
    : literals.flatMap(({ text }) => (HAN.test(text) ? normalize(text) : []));
  if (terms.length === 0) return { add() {}, warnings: () => [] };

  const listed = new Set(terms);
  const bySimplified = new Map(terms.map((term) => [toSimplified(term), term]));
  const lengths = new Set(terms.map(({ length }) => length));
  // Nearly every text has none of these characters, and needs no closer look.
  const nextTelltale = finderOf(otherScriptCharacters(new Set(terms.join("").match(new RegExp(HAN, "g")))));
  const reads = new Map(
    nodesOfKind("read", ...conditions).map((read) => [`${read.noun} ${read.column}`, read]),
  );
  // One look at the two messages as logged settles all that is cut from them.
  const mayTell = (text: string): boolean =>
    text.includes("\\u") || (HAN.test(text) && nextTelltale(text) !== -1);
  const outsideMessages = [...reads.values()].filter(({ noun }) => !IN_MESSAGES.has(noun));
  let warning: Message | undefined;

  function missedIn(source: string): { term: string; found: string } | undefined {
    if (nextTelltale(source) === -1) return undefined;
    const { text } = new NormalizedText(source);
    const simplified = toSimplified(text);
    for (let index = nextTelltale(text); index !== -1; index = nextTelltale(text, index + 1)) {
      for (const length of lengths) {
        for (let start = Math.max(0, index - length + 1); start <= index; start++) {
          const [term, found] = [
            bySimplified.get(simplified.slice(start, start + length)),
            text.slice(start, start + length),
          ];
          if (term && !listed.has(found)) return { term: excerpt(term, 40), found: excerpt(found, 40) };
        }
      }
    }
    return undefined;
  }

  return {
    add(turn) {
      if (warning) return;
      const { query, answer, questions, thinking } = turn.row;
      const isPlain = !questions && !thinking && !mayTell(query) && !mayTell(answer);
      for (const { noun, column } of isPlain ? outsideMessages : reads.values()) {
        for (const { text } of itemsOf(turn, noun, column).flatMap(({ texts }) => texts)) {
          const missed = missedIn(text);
          if (!missed) continue;
          warning = scriptWarnings.otherScript({ ...missed, rowId: excerpt(turn.row.rowId, 40) });
          return;
        }
      }
    },
    warnings: () => (warning ? [warning] : []),
  };
}
