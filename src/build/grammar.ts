import { writeFileSync } from "node:fs";
import { ebnf } from "./ebnf.ts";
import { keywordsPage } from "./keywords-page.ts";
import { textMateGrammar } from "./textmate.ts";

writeFileSync("grammar/rubric.ebnf", ebnf());
writeFileSync("grammar/rubric.tmLanguage.json", textMateGrammar());
writeFileSync("docs/keywords.md", keywordsPage());
