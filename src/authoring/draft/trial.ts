import { outcomeOfExample, ownRules, ruleAlone, turnOfExample } from "../../engine/examples.ts";
import { createGrader } from "../../engine/grader.ts";
import { type Loaded, loadRuleset } from "../../language/load.ts";
import { fileProblems } from "../../messages/project/files.ts";
import type { Turn } from "../../model/row.ts";
import type { Rule, Ruleset } from "../../model/ruleset.ts";
import type { SplitTurn } from "../../model/split-turn.ts";
import { type DraftedRule, trialText } from "./rule-text.ts";

/** The rows that drafts are tried on. */
export interface Sample {
  turns: SplitTurn[];
  split(turn: Turn): SplitTurn;
}

const PATH = "/draft.rubric";
/** A check that fails more of a log than this has most likely misread its sentence. */
const MOST_FAILING = 0.5;
const FEWEST_ROWS_FOR_A_SHARE = 20;

/** Drafted rules as a ruleset. They can read no file. */
export function loadDraft(rules: DraftedRule[]): Loaded {
  return loadRuleset(PATH, (path) => (path === PATH ? trialText(rules) : { problem: fileProblems.absent() }));
}

/** What is wrong with a drafted check, in English for the model that wrote it. */
export function mistakesIn(drafted: DraftedRule, sample: Sample): string[] {
  const { ruleset, diagnostics } = loadDraft([drafted]);
  const [rule] = ruleset ? ownRules(ruleset) : [];
  if (!ruleset || !rule || diagnostics.length > 0)
    return diagnostics.map(({ message, fix }) => `${message} ${fix}`);
  const alone = ruleAlone(rule, ruleset);
  const mistakes = wrongExamples(rule, alone, sample);
  return mistakes.length > 0 || drafted.origin !== "model"
    ? mistakes
    : troubleOnSample(rule, alone, sample.turns);
}

function wrongExamples({ id, examples }: Rule, alone: Ruleset, { split }: Sample): string[] {
  const { grade } = createGrader(alone, "en");
  return examples.flatMap((example) => {
    const status = grade(split(turnOfExample(example))).verdict.rules[id] ?? null;
    if (outcomeOfExample(example, status) === "holds") return [];
    const answer = JSON.stringify(example.turns.at(-1)?.answer);
    return `The answer ${answer} is given as one that ${example.expects}, but the check gives ${status ?? "nothing, as `when` does not hold"}`;
  });
}

function troubleOnSample({ id }: Rule, alone: Ruleset, turns: SplitTurn[]): string[] {
  const { grade } = createGrader(alone, "en");
  const statuses = turns.flatMap((turn) => grade(turn).verdict.rules[id] ?? []);
  const failed = statuses.filter((status) => status === "FAIL").length;
  if (statuses.length === 0)
    return ["`when` holds for no row of a real log, so the check could not be tried"];
  if (statuses.every((status) => status === "NOT_APPLICABLE"))
    return ["The check reads something that the log does not hold"];
  return turns.length >= FEWEST_ROWS_FOR_A_SHARE && failed > MOST_FAILING * turns.length
    ? [`The check fails ${failed} of ${turns.length} real answers, so it is too broad`]
    : [];
}
