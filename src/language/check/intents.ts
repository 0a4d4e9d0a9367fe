import { intentMistakes } from "../../messages/mistakes/intents.ts";
import { type Intent, LONGEST_HISTORY } from "../../model/ruleset.ts";
import { fold, isBlank } from "../../text/fold.ts";
import type { Located } from "../files.ts";
import { stringValue } from "../parse/literals.ts";
import type { DeclarationOf } from "../parse/syntax.ts";
import type { Token } from "../parse/tokens.ts";
import { checkWhole } from "./conditions.ts";
import { type Context, complain } from "./context.ts";
import { numberOf } from "./literals.ts";
import { nameOf } from "./names.ts";
import { keyOf } from "./selections.ts";

type Declared = Located<DeclarationOf<"intent">>;

export function checkIntents(context: Context): Intent[] {
  const declarations = [...context.intents.declared.values()];
  checkSpellings(declarations);
  return declarations.map((declared) => checkIntent(declared, { ...context, source: declared.source }));
}

function checkIntent(declared: Declared, context: Context): Intent {
  const intent: Intent = {
    id: nameOf(declared.name),
    title: declared.title ? stringValue(declared.title) : null,
    means: null,
    aliases: aliasesOf(declared).map(stringValue),
    when: null,
    continues: 0,
    place: declared.source.placeOf(declared.name.startOffset),
  };
  if (intent.id.toUpperCase() === "COMMON") {
    const message = intentMistakes.common();
    complain(context, declared.name, { code: "reserved-name", message, fix: intentMistakes.rename() });
  }
  for (const line of declared.lines) {
    if (line.kind === "means") intent.means = stringValue(line.value);
    if (line.kind === "means" && isBlank(stringValue(line.value))) {
      const message = intentMistakes.emptyMeaning();
      complain(context, line.value, {
        code: "empty-term",
        message,
        fix: intentMistakes.describe(),
      });
    }
    if (line.kind === "when") intent.when = checkWhole(line.condition, "when", context);
    if (line.kind === "continues") intent.continues = checkContinues(line.value, declared);
  }
  return intent;
}

function checkContinues(token: Token, declared: Declared): number {
  const turns = numberOf(token);
  if (!Number.isInteger(turns) || turns < 1 || turns > LONGEST_HISTORY) {
    const fix = intentMistakes.wholeNumber({ most: LONGEST_HISTORY });
    complain(declared, token, { code: "misfit", message: intentMistakes.badTurns({ turns }), fix });
  } else if (!declared.damaged && !declared.lines.some(({ kind }) => kind === "when")) {
    const message = intentMistakes.noWhen();
    complain(declared, token, { code: "misfit", message, fix: intentMistakes.addWhen() });
  }
  return turns;
}

function aliasesOf({ lines }: Declared): Token[] {
  return lines.flatMap((line) => (line.kind === "also" ? line.values : []));
}

/** A value of the log's intent column must never fit two intents. */
function checkSpellings(declarations: Declared[]): void {
  const owners = new Map<string, Declared>();
  for (const declared of declarations) {
    for (const token of [declared.name, declared.title ?? [], aliasesOf(declared)].flat()) {
      const spelling = fold(keyOf(token)).trim();
      const owner = owners.get(spelling) ?? declared;
      owners.set(spelling, owner);
      if (owner === declared) continue;
      const message = intentMistakes.taken({ spelling: token.image, intent: owner.name.image });
      complain(declared, token, {
        code: "duplicate-name",
        message,
        fix: intentMistakes.oneIntentOnly(),
      });
    }
  }
}
