import { LRUCache } from "lru-cache";
import { type Compilers, createGrader } from "../../engine/grader.ts";
import { needsOf } from "../../engine/needs.ts";
import { type Answerer, askUntilSettled, withoutJudge } from "../../grading/ask-loop.ts";
import { openSession, type Session } from "../../grading/session.ts";
import { createWaiving } from "../../grading/waiving.ts";
import { createSplitter } from "../../ingest/split/split.ts";
import type { Answers } from "../../model/answers.ts";
import type { Language } from "../../model/language.ts";
import type { Wording } from "../../model/message.ts";
import type { SplitTurn } from "../../model/split-turn.ts";
import type { Verdict } from "../../model/verdict.ts";
import type { WaiverUse } from "../../model/waiver.ts";
import { hashOf, type Project } from "../../project/project.ts";
import type { DrawnLine, Labels } from "../../store/labels/apply.ts";
import { LABELS_FILE } from "../../store/labels/format.ts";
import { drawnIn } from "../../store/labels/measured.ts";
import type { Waivers } from "../../store/waivers/waivers.ts";
import type { RuleFolder } from "./folder.ts";
import { JudgeMemory, type RememberedAnswers } from "./judge-memory.ts";
import { labelsIn, stampOfDecisions } from "./labels-file.ts";
import { rememberingCompilers } from "./rule-cache.ts";
import { addColumns, type Sample, turnAt } from "./sample.ts";
import { waiversIn } from "./waivers-file.ts";

export type Rules = Pick<Project, "ruleset" | "settings" | "folder">;

export interface DryRun extends Rules {
  /** Equal for two runs only if their verdicts are. */
  key: string;
  /** One for each turn of the sample. */
  verdicts: Verdict[];
  warnings: Wording[];
  waivers: WaiverUse[] | undefined;
  /** The labels that measure its rules. */
  drawn: readonly DrawnLine[];
  answersOf(row: number): Answers;
}

interface SampleCache {
  /** The settings that the judge's answers depend on. */
  judge: string;
  memory: JudgeMemory;
  compilers: Compilers;
  /** Goes up with each new answer of the judge's. */
  revision: number;
  runs: LRUCache<string, DryRun>;
}

const caches = new WeakMap<Sample, SampleCache>();

/** Grades the sample without opening a connection. The last few runs are kept, the earlier version's among them. */
export async function dryRun(
  rules: Rules,
  sample: Sample,
  folder: RuleFolder,
  language: Language,
): Promise<DryRun> {
  const { judge, memory, compilers, revision, runs } = cacheOf(sample, rules);
  const key = JSON.stringify([
    sample.id,
    hashOf(rules.ruleset),
    language,
    stampOfDecisions(folder),
    judge,
    revision,
  ]);
  const known = runs.get(key);
  if (known) return known;
  const labels = await labelsIn(folder, rules.ruleset);
  const waivers = await waiversIn(folder, rules);
  const run = {
    ...rules,
    key,
    drawn: await drawnIn(folder.locate(LABELS_FILE), rules.ruleset),
    ...(await grade(rules, sample, {
      judgeAnswers: memory.recall(rules.ruleset),
      labels,
      waivers,
      language,
      compilers,
    })),
  };
  runs.set(key, run);
  return run;
}

/** Gives the function that takes in what the judge says of a row, for the dry runs that follow. */
export function answerKeeper(rules: Rules, sample: Sample): RememberedAnswers["keep"] {
  const state = cacheOf(sample, rules);
  const judgeAnswers = state.memory.recall(rules.ruleset);
  return (row, answers) => {
    judgeAnswers.keep(row, answers);
    state.revision++;
  };
}

function cacheOf(sample: Sample, { settings }: Rules): SampleCache {
  const judge = JSON.stringify([settings.judge, settings.language, settings.history]);
  const known = caches.get(sample);
  if (known?.judge === judge) return known;
  const fresh = {
    judge,
    memory: new JudgeMemory(),
    compilers: rememberingCompilers(sample.turns),
    revision: 0,
    runs: new LRUCache<string, DryRun>({ max: 3 }),
  };
  caches.set(sample, fresh);
  return fresh;
}

interface Grading {
  judgeAnswers: RememberedAnswers;
  labels: Labels | undefined;
  waivers: Waivers | undefined;
  language: Language;
  compilers: Compilers;
}

async function grade(
  rules: Rules,
  sample: Sample,
  { judgeAnswers, labels, waivers, language, compilers }: Grading,
): Promise<Pick<DryRun, "verdicts" | "warnings" | "waivers" | "answersOf">> {
  const { ruleset, settings } = rules;
  addColumns(sample, needsOf(ruleset).columns);
  const grader = createGrader(ruleset, language, compilers);
  const verdicts: Verdict[] = [];
  const warnings: Wording[] = [];
  /** What a row was settled with beyond the judge's and people's answers on the row itself. */
  const further = new Map<number, Pick<Answers, "waivers" | "earlierIntents">>();
  const labelled = ({ row, earlier }: SplitTurn): Answers | undefined =>
    labels?.answersOn(row, row.conversationHash ? earlier.map((each) => each.row) : []);
  const answersOf = (row: number): Answers => ({
    ...judgeAnswers.of(row),
    ...labelled(turnAt(sample, row)),
    ...further.get(row),
  });

  let cache: Session | undefined;
  const fromCache: Answerer = async (turn, asks) => {
    cache ??= await openSession(rules, {
      dryRun: true,
      warn: (message) => warnings.push(message),
    });
    return (await cache.judge?.answer(turn, asks)) ?? {};
  };

  const answer = settings.judge ? fromCache : withoutJudge;
  const split = createSplitter(settings.output);
  const waive = waivers && createWaiving(waivers, { ruleset, grader, split, answer });

  try {
    for (const [row, turn] of sample.turns.entries()) {
      const known = answersOf(row);
      const settled = askUntilSettled(grader, turn, known, answer);
      const final = waive ? waive(await settled) : settled;
      const { verdict, answers } = final instanceof Promise ? await final : final;
      if (answers !== known) judgeAnswers.keep(row, answers);
      further.set(row, { waivers: answers.waivers, earlierIntents: answers.earlierIntents });
      verdicts.push(verdict);
    }
  } finally {
    await cache?.close();
  }
  // The files may hold lines for rows beyond the sample, or for other logs, and that is no fault.
  warnings.push(...(labels?.faults() ?? []), ...(waivers?.warnings({ isSample: true }) ?? []));
  return { verdicts, warnings, waivers: waivers?.uses, answersOf };
}
