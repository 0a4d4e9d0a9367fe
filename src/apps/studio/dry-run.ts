import { LRUCache } from "lru-cache";
import { type Compilers, createGrader } from "../../engine/grader.ts";
import { needsOf } from "../../engine/needs.ts";
import { openSession, type Session } from "../../grading/session.ts";
import { reasons } from "../../messages/findings/reasons.ts";
import { say } from "../../messages/say.ts";
import type { Answers, IntentAnswer } from "../../model/answers.ts";
import type { Language } from "../../model/language.ts";
import type { Verdict } from "../../model/verdict.ts";
import { hashOf, type Project } from "../../project/project.ts";
import type { Labels } from "../../store/labels/apply.ts";
import type { RuleFolder } from "./folder.ts";
import { JudgeMemory, type Recollection } from "./judge-memory.ts";
import { labelsIn, stampOfLabels } from "./labels-file.ts";
import { rememberingCompilers } from "./rule-cache.ts";
import { addColumns, type Sample, turnAt } from "./sample.ts";

export type Rules = Pick<Project, "ruleset" | "settings" | "folder">;

export interface DryRun extends Rules {
  /** Equal for two runs only if their verdicts are. */
  key: string;
  /** One for each turn of the sample. */
  verdicts: Verdict[];
  warnings: string[];
  answersOf(row: number): Answers;
}

interface Remembered {
  /** The settings that the judge's answers depend on. */
  judge: string;
  memory: JudgeMemory;
  compilers: Compilers;
  /** Goes up with each new answer of the judge's. */
  edition: number;
  runs: LRUCache<string, DryRun>;
}

const remembered = new WeakMap<Sample, Remembered>();

/** Grades the sample without opening a connection. The last few runs are kept, the earlier version's among them. */
export async function dryRun(
  rules: Rules,
  sample: Sample,
  folder: RuleFolder,
  language: Language,
): Promise<DryRun> {
  const { judge, memory, compilers, edition, runs } = rememberedOf(sample, rules);
  const key = JSON.stringify([
    sample.id,
    hashOf(rules.ruleset),
    language,
    stampOfLabels(folder),
    judge,
    edition,
  ]);
  const known = runs.get(key);
  if (known) return known;
  const labels = await labelsIn(folder, rules.ruleset.rules);
  const run = {
    ...rules,
    key,
    ...(await grade(rules, sample, { said: memory.recall(rules.ruleset), labels, language, compilers })),
  };
  runs.set(key, run);
  return run;
}

/** Gives the function that takes in what the judge says of a row, for the dry runs that follow. */
export function answerKeeper(rules: Rules, sample: Sample): Recollection["keep"] {
  const state = rememberedOf(sample, rules);
  const said = state.memory.recall(rules.ruleset);
  return (row, answers) => {
    said.keep(row, answers);
    state.edition++;
  };
}

function rememberedOf(sample: Sample, { settings }: Rules): Remembered {
  const judge = JSON.stringify([settings.judge, settings.language, settings.history]);
  const known = remembered.get(sample);
  if (known?.judge === judge) return known;
  const fresh = {
    judge,
    memory: new JudgeMemory(),
    compilers: rememberingCompilers(sample.turns),
    edition: 0,
    runs: new LRUCache<string, DryRun>({ max: 3 }),
  };
  remembered.set(sample, fresh);
  return fresh;
}

interface Grading {
  said: Recollection;
  labels: Labels | undefined;
  language: Language;
  compilers: Compilers;
}

async function grade(
  rules: Rules,
  sample: Sample,
  { said, labels, language, compilers }: Grading,
): Promise<Pick<DryRun, "verdicts" | "warnings" | "answersOf">> {
  const { ruleset, settings } = rules;
  addColumns(sample, needsOf(ruleset).columns);
  const grader = createGrader(ruleset, language, compilers);
  const noJudge: IntentAnswer = { status: "NOT_RUN", cause: "no_judge", reason: reasons.notAsked() };
  const answersOf = (row: number): Answers => ({
    ...(settings.judge ? said.of(row) : { intent: noJudge }),
    labels: labels?.of(turnAt(sample, row).row),
  });

  const verdicts: Verdict[] = [];
  const warnings: string[] = [];
  let cache: Session | undefined;
  try {
    for (const [row, turn] of sample.turns.entries()) {
      let graded = grader.grade(turn, answersOf(row));
      while (settings.judge && graded.asks) {
        cache ??= await openSession(rules, {
          dryRun: true,
          warn: (message) => warnings.push(say(message, language)),
        });
        said.keep(row, (await cache.judge?.answer(turn, graded.asks)) ?? {});
        graded = grader.grade(turn, answersOf(row));
      }
      verdicts.push(graded.verdict);
    }
  } finally {
    await cache?.close();
  }
  return { verdicts, warnings: [...warnings, ...labelWarnings(labels)], answersOf };
}

/** The file may hold labels for rows beyond the sample, or for other logs, and that is no fault. */
function labelWarnings(labels: Labels | undefined): string[] {
  return (labels?.warnings() ?? []).filter((warning) => !/No row of this run|holds no label/.test(warning));
}
