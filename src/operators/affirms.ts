import type { Program } from "../evaluation/scope.ts";
import type { SearchableText } from "../evaluation/searchable-text.ts";
import type { Veto } from "../evaluation/set-aside.ts";
import { occurs } from "../evaluation/term-test.ts";
import { assertions } from "../messages/findings/assertions.ts";
import { facts } from "../messages/findings/facts.ts";
import type { Cue } from "../model/cue.ts";
import { Assertions } from "../text/assertion/assertions.ts";
import { lexiconOf } from "../text/assertion/lexicon.ts";
import { mentions } from "./mentions.ts";
import type { Operator } from "./operator.ts";

export const affirms: Operator = {
  name: "affirms",
  negative: "does not affirm",
  zh: { positive: ["肯定", "断言", "肯定了"], negative: ["未肯定", "没有肯定", "不肯定", "未断言"] },
  help: {
    en: "As `mentions`, but only where the term is asserted: not denied, supposed or asked about.",
    zh: "和 `提到` 一样，但只算肯定的说法：被否定的、假设的、提问的都不算。",
  },
  takes: "choice",
  findsPhrases: true,
  readsCues: true,
  warnOfText: mentions.warnOfText,
  says: ({ place, terms }) => facts.unaffirmed({ place, terms }),
  compile: (operands, program) => {
    const veto = vetoes.get(program) ?? vetoOf(operands.cues);
    vetoes.set(program, veto);
    return occurs("alone", veto)(operands, program);
  },
};

/** All tests of a ruleset have the same cues, so they share one reading of each text. */
const vetoes = new WeakMap<Program, Veto>();

function vetoOf(cues: Cue[] | undefined): Veto {
  const lexicon = lexiconOf(cues);
  const read = new WeakMap<SearchableText, Assertions>();
  return (text, part, parts) => {
    const scopes = read.get(text) ?? new Assertions(text.text, lexicon);
    read.set(text, scopes);
    const cue = scopes.cueAgainst(part, parts);
    return cue && assertions[cue.stance]({ cue: text.text.slice(cue.start, cue.end) });
  };
}
