import { type ExampleResult, testExamples } from "../../grading/examples.ts";
import type { Diagnostic, Span } from "../../language/diagnostic.ts";
import { type Analysis, outlineOf } from "../../language/editor/service.ts";
import { STANDARD_FILES } from "../../language/files.ts";
import { RubricError } from "../../messages/error.ts";
import type { Wording } from "../../model/message.ts";
import type { Ruleset } from "../../model/ruleset.ts";
import type { FoundSettings } from "../../project/settings/file.ts";
import { type DryRun, dryRun } from "./dry-run.ts";
import { withPlainLineEnds } from "./folder.ts";
import { logsIn } from "./opening.ts";
import { type Result, resultOf } from "./result.ts";
import { describeLog, type WatchedLog } from "./watched-log.ts";
import type { Draft, Workspace } from "./workspace.ts";

interface WatchRequest extends Draft {
  /** The last buffers that had no mistake, to grade while these have one. */
  lastGood: Draft["buffers"];
  /** The ID of the result that the page shows. */
  since: string | null;
  /** The commit to compare with; null for the files as they are saved. */
  against: string | null;
}

export interface WatchedFile {
  name: string;
  /** Null if there is no such file yet. */
  saved: string | null;
  /** What a main file that does not exist yet begins with. */
  starter?: string;
  isRules: boolean;
  /** It comes with Rubric. */
  isStandard: boolean;
  readOnly: boolean;
  /** False for unsaved text of a file that no rule names any longer. */
  isUsed: boolean;
  /** Where each rule is written. */
  rules: ({ id: string } & Span)[];
}

export interface Watched {
  files: WatchedFile[];
  /** Files that the rules name, and that could be made. */
  absent: string[];
  diagnostics: Diagnostic[];
  examples: Omit<ExampleResult, "lines">[];
  log?: WatchedLog;
  /** Logs in the ruleset's folder. */
  nearbyLogs: string[];
  /** What keeps the rules from running, other than a mistake in them. */
  problem?: Wording;
  /** Absent without rows, and when the page's result still holds. */
  result?: Result;
}

/** The answer to a pause in typing: the draft's mistakes, and what it does to its examples and to the sample. */
export async function watch(workspace: Workspace, request: WatchRequest): Promise<Watched> {
  const absent = new Set<string>();
  const analysis = workspace.analyse(request, (name) => absent.add(name));
  const watched: Watched = {
    files: filesOf(workspace, analysis, request),
    absent: [...absent].filter((name) => workspace.folder.canSave(name)),
    diagnostics: analysis.diagnostics,
    examples: [],
    nearbyLogs: logsIn(workspace.folder.path),
  };
  try {
    const settings = workspace.settings();
    const log = await workspace.log.read(settings.settings);
    watched.log = log && describeLog(log, workspace, settings);
    if (analysis.ruleset) watched.examples = await examplesOf(analysis.ruleset, settings);
    const ruleset = analysis.ruleset ?? workspace.analyse({ ...request, buffers: request.lastGood }).ruleset;
    const { sample } = workspace;
    if (!ruleset || !sample) return watched;

    const run = (ruleset: Ruleset): Promise<DryRun> =>
      dryRun({ ruleset, ...settings }, sample, workspace.folder, request.language);
    const earlier = workspace.baseline(request.against, request.language).ruleset;
    const before = earlier ? await run(earlier) : undefined;
    watched.result = resultOf(sample, { before, now: await run(ruleset) }, request);
  } catch (error) {
    // A fault in the settings, the labels or the cache must not stop the editing.
    if (!(error instanceof RubricError)) throw error;
    watched.problem = error.wording;
  }
  return watched;
}

/** A file with unsaved text stays listed even when no rule names it any longer. */
function filesOf({ folder }: Workspace, analysis: Analysis, { buffers }: Draft): WatchedFile[] {
  const names = new Set([...Object.keys(analysis.texts), ...buffers.map(([name]) => name)]);
  return [...names].map((name) => {
    const saved = folder.savedText(name);
    return {
      name,
      saved,
      starter: saved === null ? withPlainLineEnds(analysis.texts[name] ?? "") : undefined,
      isRules: folder.isRuleFile(name),
      isStandard: STANDARD_FILES.includes(name),
      readOnly: !folder.canSave(name),
      isUsed: Object.hasOwn(analysis.texts, name),
      rules: outlineOf(analysis, name)
        .filter(({ kind }) => kind.endsWith("rule"))
        .map(({ name: id, start, end }) => ({ id, start, end })),
    };
  });
}

async function examplesOf(ruleset: Ruleset, settings: FoundSettings): Promise<Watched["examples"]> {
  const { examples } = await testExamples({ ruleset, ...settings }, { dryRun: true, warn: () => {} });
  return examples.map(({ lines: _lines, ...example }) => example);
}
