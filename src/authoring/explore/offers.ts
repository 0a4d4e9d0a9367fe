import { ownRules } from "../../engine/examples.ts";
import { createGrader } from "../../engine/grader.ts";
import { formatRules } from "../../language/format/format.ts";
import { type Loaded, loadRuleset } from "../../language/load.ts";
import { quote } from "../../language/parse/literals.ts";
import { languageOf } from "../../language/parse/tokens.ts";
import type { Language } from "../../model/language.ts";
import type { Ruleset } from "../../model/ruleset.ts";
import type { SplitTurn } from "../../model/split-turn.ts";
import type { Finding } from "../../model/verdict.ts";
import { readFromDisk } from "../../project/disk.ts";
import { unlike } from "../init/starter.ts";

const USE_UNITS = { en: 'use "std/units"', zh: 'use "标准单位"' };

/** The lists of units that offers name, as a Chinese file calls them. */
const UNITS_IN_CHINESE: Record<string, string> = { money_units: "货币单位", dose_units: "剂量单位" };

/** The language of the keywords in a ruleset's main file. */
export function keywordsOf({ ruleFiles }: Pick<Loaded, "ruleFiles">): Language {
  return languageOf(ruleFiles[0]?.syntax.declarations.flatMap(({ tokens }) => tokens) ?? []);
}

/** Writes declarations for the owner to add: in the owner's keywords, and under names that are still free. */
export class Offers {
  readonly #taken: string[];
  readonly #keywords: Language;
  readonly #hasUnits: boolean;

  constructor(keywords: Language, ruleset?: Ruleset) {
    this.#keywords = keywords;
    const { rules = [], intents = [], lists = [] } = ruleset ?? {};
    const intentNames = intents.flatMap(({ id, title, aliases }) => [id, title ?? id, ...aliases]);
    this.#taken = [...rules.map(({ id }) => id), ...intentNames];
    this.#hasUnits = lists.some(
      ({ name }) => name === (keywords === "zh" ? UNITS_IN_CHINESE.money_units : "money_units"),
    );
  }

  /** `lines` have English keywords. */
  rule(name: string, title: string, lines: string, usesUnits = false): string {
    const inChinese = usesUnits && this.#keywords === "zh";
    const named = inChinese ? lines.replace(/\w+_units/, (list) => UNITS_IN_CHINESE[list] ?? list) : lines;
    const use = usesUnits && !this.#hasUnits ? USE_UNITS[this.#keywords] : "";
    return this.#format(`${use}\nrule ${this.#claim(name)} ${quote(title)}\nseverity major\n${named}`);
  }

  /** A row's intent column can name an intent by its title, so that too must be its own. */
  intent(name: string, title: string, condition: string): string {
    return this.#format(`intent ${this.#claim(name)} ${quote(this.#claim(title))}\nwhen ${condition}`);
  }

  #claim(name: string): string {
    const free = unlike(name, this.#taken);
    this.#taken.push(free);
    return free;
  }

  #format(declaration: string): string {
    const text = formatRules(declaration, {
      keywords: this.#keywords,
      names: Object.entries(UNITS_IN_CHINESE).flat(),
    });
    if (typeof text !== "string") throw new Error(`An offer does not parse: ${declaration}`);
    return text.trim();
  }
}

/** Tries conditions on rows with the real engine, so that an offered rule finds just the rows that it is shown with. */
export class Conditions {
  readonly ruleset: Ruleset;
  readonly #grader;

  constructor(conditions: string[]) {
    const text = [
      'ruleset "Conditions"',
      USE_UNITS.en,
      ...conditions.map((each, at) => `rule C${at}\n  forbid ${each}`),
    ];
    const read = (path: string) => (path === "conditions" ? text.join("\n") : readFromDisk(path));
    const { ruleset, diagnostics } = loadRuleset("conditions", read);
    if (!ruleset) throw new Error(`A condition does not compile: ${JSON.stringify(diagnostics[0])}`);
    this.ruleset = { ...ruleset, rules: ownRules(ruleset) };
    this.#grader = createGrader(this.ruleset, "en");
  }

  /** The conditions that hold, each by its place in the list and with its evidence. */
  heldBy(turn: SplitTurn): [condition: number, evidence: Finding["evidence"]][] {
    const { findings } = this.#grader.grade(turn).verdict;
    return findings
      .filter(({ status }) => status === "FAIL")
      .map(({ rule, evidence }) => [Number(rule.slice(1)), evidence]);
  }
}
