import type { Cue, CueKind } from "../../model/cue.ts";
import type { CueTables } from "./cue-tables.ts";
import { ENGLISH } from "./cues-en.ts";
import { CHINESE } from "./cues-zh.ts";
import { WordTable } from "./word-table.ts";

/** The ways in which a term is not affirmed. */
export type Stance = "denial" | "supposition" | "question";

export type ForwardRole =
  | CueKind
  | "prefix"
  | "inversion"
  | "aside"
  | "consequence"
  | "predicate"
  | "embedding"
  | "frameStart"
  | "frameEnd"
  | "openQuestion"
  | "granting";

/** The tables of both languages and a ruleset's own cues, ready to be looked for. */
export interface Lexicon {
  /** The cues that stand before their terms, and all that ends a scope. */
  forward: WordTable<ForwardRole>;
  /** The cues that stand after their terms. */
  backward: WordTable<CueKind | "suffix">;
  denials: WordTable<"denial">;
  lists: WordTable<"joiner" | "continuer" | "clauseWord" | "harmless">;
  pivots: WordTable<"pivot" | "weakPivot" | "harmless">;
  announcers: WordTable<"announcer">;
  additives: WordTable<"additive">;
}

function builtIn<Role extends keyof CueTables>(...roles: Role[]): [Role, string[]][] {
  return roles.map((role) => [role, phrasesOf(role)]);
}

function phrasesOf(role: keyof CueTables): string[] {
  return `${ENGLISH[role]},${CHINESE[role]}`.split(/\s*[,\n]\s*/).filter(Boolean);
}

/** A ruleset's own cues come first, so that they overrule the built-in ones. */
export function lexiconOf(cues: Cue[] = []): Lexicon {
  const own = (keeps: (cue: Cue) => boolean): [CueKind, string[]][] =>
    cues.filter(keeps).map(({ kind, text }) => [kind, [text.replace(/[$^]/g, "")]]);
  const follows = ({ text }: Cue): boolean => text.startsWith("…");
  return {
    forward: new WordTable<ForwardRole>([
      ...own((cue) => !follows(cue)),
      ...builtIn("harmless", "denial", "supposition", "question", "prefix", "inversion"),
      ...builtIn("openQuestion", "ending", "aside", "consequence", "predicate", "frameStart", "frameEnd"),
      ...builtIn("embedding", "granting"),
    ]),
    backward: new WordTable<CueKind | "suffix">([
      ...own((cue) => follows(cue) || cue.kind === "harmless"),
      ["denial", phrasesOf("denialAfter")],
      ["supposition", phrasesOf("suppositionAfter")],
      ["question", phrasesOf("questionAfter")],
      ...builtIn("suffix", "harmless"),
    ]),
    denials: new WordTable(builtIn("denial")),
    lists: new WordTable([
      ...builtIn("continuer", "joiner", "clauseWord"),
      ["clauseWord", [...phrasesOf("consequence"), ...phrasesOf("predicate")]],
      ...builtIn("harmless"),
    ]),
    pivots: new WordTable(builtIn("pivot", "weakPivot", "harmless")),
    additives: new WordTable(builtIn("additive")),
    announcers: new WordTable(builtIn("announcer")),
  };
}
