import { resolve } from "pathe";
import { outcomeOfExample, ruleAlone, turnOfExample } from "../../engine/examples.ts";
import { createGrader } from "../../engine/grader.ts";
import { createSplitter } from "../../ingest/split/split.ts";
import { turnSplitter } from "../../ingest/split/turns.ts";
import { nameOf } from "../../language/check/names.ts";
import { type Located, STANDARD_FILES } from "../../language/files.ts";
import { type Loaded, loadRuleset } from "../../language/load.ts";
import type { SourceFile } from "../../language/source-file.ts";
import { teaching } from "../../messages/authoring/teaching.ts";
import { RubricError } from "../../messages/error.ts";
import { fileProblems } from "../../messages/project/files.ts";
import type { Row } from "../../model/row.ts";
import type { Intent, Rule, Ruleset } from "../../model/ruleset.ts";
import type { SplitTurn } from "../../model/split-turn.ts";
import type { Verdict } from "../../model/verdict.ts";
import type { Project } from "../../project/project.ts";
import type { Label } from "../../store/labels/format.ts";
import { ruleCalled, unknownRule } from "../../store/rule-names.ts";

export type Rules = Loaded & Pick<Project, "ruleset" | "settings">;

/** The rule or intent that is being taught, in one version of its files. The real engine grades it. */
export class TaughtRule {
  readonly rules: Rules;
  readonly id: string;
  readonly subject: Rule | Intent;
  /** Undefined for an intent. */
  readonly rule: Rule | undefined;
  readonly declaration: Located;

  constructor(rules: Rules, name: string) {
    const all = [...rules.ruleset.rules, ...rules.ruleset.intents];
    const subject = ruleCalled(name, all);
    if (!subject) throw new RubricError(unknownRule(name, all));
    const { id } = subject;
    const rule = "checks" in subject ? subject : undefined;
    const declaration = rules.ruleFiles
      .flatMap(({ source, syntax }) => syntax.declarations.map((each) => ({ ...each, source })))
      .find(
        (each) => each.kind.endsWith(rule ? "rule" : "intent") && "name" in each && nameOf(each.name) === id,
      );
    if (!declaration || STANDARD_FILES.includes(declaration.source.name))
      throw new RubricError(teaching.notOwn({ rule: id }));
    this.rules = rules;
    this.id = id;
    this.subject = subject;
    this.rule = rule;
    this.declaration = declaration;
  }

  /** Whether a label says that the row should be caught: it breaks the rule, or it has the intent. */
  wants(label: Label): boolean {
    return label === (this.rule ? "FAIL" : "PASS");
  }

  /** With one file's text replaced. Undefined if the rules then have a mistake. */
  edited(source: SourceFile, text: string): TaughtRule | undefined {
    const { ruleFiles, texts, tools, settings } = this.rules;
    const main = (ruleFiles[0] as Rules["ruleFiles"][number]).source;
    const byPath = new Map(
      Object.entries(texts).map(([name, each]) => [
        STANDARD_FILES.includes(name) ? name : resolve(main.path, "..", name),
        each,
      ]),
    );
    byPath.set(source.path, text);
    const read = (path: string) => byPath.get(path) ?? { problem: fileProblems.absent() };
    const loaded = loadRuleset(main.path, read, { tools: tools ?? undefined, language: settings.language });
    return loaded.ruleset
      ? new TaughtRule({ ...loaded, ruleset: loaded.ruleset, settings }, this.id)
      : undefined;
  }

  /** The ruleset without the rules that cannot affect it. */
  alone(): Ruleset {
    const {
      rule,
      rules: { ruleset },
    } = this;
    if (!rule) return { ...ruleset, rules: [] };
    const intents = rule.for.length + rule.except.length > 0 ? ruleset.intents : [];
    return { ...ruleset, intents, rules: ruleset.rules.filter((each) => each === rule || each.stop) };
  }

  /** With no judge asked. */
  *grade(turns: readonly SplitTurn[]): Generator<{ row: Row; verdict: Verdict }> {
    const grader = createGrader(this.alone(), "en");
    for (const turn of turns) yield { row: turn.row, verdict: grader.grade(turn).verdict };
  }

  /** For each turn, 1 if it is caught. */
  catches(turns: readonly SplitTurn[]): Uint8Array {
    const caught = new Uint8Array(turns.length);
    let at = 0;
    for (const { verdict } of this.grade(turns))
      caught[at++] = Number(this.rule ? verdict.rules[this.id] === "FAIL" : verdict.intent === this.id);
    return caught;
  }

  /** For each of the rule's examples, whether its checks get it wrong. */
  wrongExamples(): boolean[] {
    if (!this.rule) return [];
    const grader = createGrader(ruleAlone(this.rule, this.rules.ruleset), "en");
    const split = turnSplitter(createSplitter(this.rules.settings.output));
    return this.rule.examples.map((example) => {
      const status = grader.grade(split(turnOfExample(example))).verdict.rules[this.id] ?? null;
      return outcomeOfExample(example, status) === "wrong";
    });
  }
}
