import { ownRules } from "../engine/examples.ts";
import { en } from "../messages/authoring/starter-en.ts";
import { zh } from "../messages/authoring/starter-zh.ts";
import type { Ruleset } from "../model/ruleset.ts";

/** Whether a ruleset still has the starter's name, and no rule but those that `init` writes. */
export function isStarter(ruleset: Ruleset): boolean {
  return [en, zh].some((templates) => {
    const { heading, promises, refunds, cards, tools, questions } = templates;
    const text = [promises, refunds, cards("", "", ""), tools("", "", ""), questions].join("\n");
    return (
      heading(false).includes(`"${ruleset.name}"`) &&
      ownRules(ruleset).every(({ id, title }) => text.includes(` ${id} "${title}"`))
    );
  });
}
