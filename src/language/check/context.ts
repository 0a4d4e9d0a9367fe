import type { WordList } from "../../model/condition.ts";
import type { Cue } from "../../model/cue.ts";
import type { Tool } from "../../model/tool.ts";
import type { Problem } from "../diagnostic.ts";
import type { Files, Located } from "../files.ts";
import type { DeclarationOf } from "../parse/syntax.ts";
import { spanOfAll, type Token } from "../parse/tokens.ts";
import type { SourceFile } from "../source-file.ts";
import type { RuleValues } from "./lets.ts";
import type { Names } from "./names.ts";
import type { Table } from "./tables.ts";

/** What the whole ruleset declares, and the file that is being checked. */
export interface Context {
  source: SourceFile;
  files: Files;
  lists: Names<Located<DeclarationOf<"words">>>;
  conditions: Names<Located<DeclarationOf<"condition">>>;
  intents: Names<Located<DeclarationOf<"intent">>>;
  tableNames: Names<Located<DeclarationOf<"table">>>;
  tables: Map<string, Table>;
  /** Inside a rule, its `each` and its `let`s. */
  values?: RuleValues;
  /** Inside a conversation rule. */
  onConversation?: boolean;
  wordLists: Map<string, WordList>;
  tools: Tool[] | null;
  cues: Cue[];
}

/** Reports a problem at a token, or at a run of them. */
export function complain(
  { source }: { source: SourceFile },
  at: Token | Token[],
  problem: Omit<Problem, "at">,
): undefined {
  source.report({ ...problem, at: spanOfAll([at].flat()) });
}
