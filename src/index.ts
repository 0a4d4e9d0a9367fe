import { dirname } from "node:path";
import { Readable } from "node:stream";
import { openSession, rowsAtOnce } from "./grading/session.ts";
import { withOwnHistory } from "./ingest/conversations.ts";
import { createRecordReader } from "./ingest/records.ts";
import { RubricError as WordedError } from "./messages/error.ts";
import { projectErrors } from "./messages/project/files.ts";
import { say } from "./messages/say.ts";
import type { Language } from "./model/language.ts";
import type { Warn } from "./model/message.ts";
import type { Verdict } from "./model/verdict.ts";
import { openProject, showDiagnostics } from "./project/project.ts";
import { findLanguage } from "./project/settings/file.ts";

export type { Evidence, Finding, Outcome, Status, Verdict } from "./model/verdict.ts";

/** A problem that the user can put right. Its message says what is wrong, where, and what to do. */
export type RubricError = WordedError;
export const RubricError = WordedError as unknown as {
  new (message?: string, options?: ErrorOptions): RubricError;
  readonly prototype: RubricError;
};

export interface RubricOptions {
  /** The settings file, in place of the nearest `rubric.yaml`. */
  config?: string;
  /** Asks no model: runs every check, and uses the answers that are cached. */
  dryRun?: boolean;
  /** Hears what the command would print as warnings. By default they go to `process.emitWarning`. */
  onWarning?: (message: string) => void;
}

/**
 * A record, as one line of a JSONL log would hold it, or a list of them: a conversation so far, oldest first.
 * Its last turn is graded, and the others are that turn's history.
 */
export type TurnInput = object | readonly object[];

export interface GradeOptions {
  /** Whether the conversation ends here. Unless this says, a rule that asks is NOT_APPLICABLE. */
  last?: boolean;
}

export interface Rubric {
  /** Rejects with a `RubricError` if the input cannot be read. A judge that fails gives NEEDS_REVIEW. */
  grade(turn: TurnInput, options?: GradeOptions): Promise<Verdict>;
  /** A verdict for each input, in order and as soon as it is ready. The source may be endless. */
  gradeEach(turns: Iterable<TurnInput> | AsyncIterable<TurnInput>): AsyncIterable<Verdict>;
  /** Closes the judge's cache. */
  close(): Promise<void>;
}

/** Loads and compiles a rule file. Rejects with a `RubricError` that lists its mistakes, if it has any. */
export async function openRubric(path: string, options: RubricOptions = {}): Promise<Rubric> {
  const language = findLanguage(dirname(path), options.config);
  return open(path, options).catch(rethrowIn(language));
}

function rethrowIn(language: Language): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof WordedError) || language === "en") throw error;
    throw new WordedError(error.wording, { language, ...("cause" in error && { cause: error.cause }) });
  };
}

async function open(path: string, options: RubricOptions): Promise<Rubric> {
  const { config, dryRun, onWarning = (message) => process.emitWarning(message, "Rubric") } = options;
  const project = openProject(path, { config });
  const { language } = project.settings;
  const warn: Warn = (warning) => onWarning(say(warning, language));
  for (const warning of showDiagnostics(project)) onWarning(warning);
  const session = await openSession(project, { dryRun, warn });
  const read = createRecordReader(project.settings, session.columns, warn);
  let isClosed = false;

  async function verdictOn(input: TurnInput, { last }: GradeOptions = {}): Promise<Verdict> {
    if (isClosed) throw new WordedError(projectErrors.closed());
    const rows = read(Array.isArray(input) ? input : [input]);
    const row = rows.pop();
    if (!row) throw new WordedError(projectErrors.noTurn());
    const depth = session.whole && last ? Infinity : session.history;
    const earlier = rows.slice(Math.max(0, rows.length - depth));
    const turn = { row, earlier, position: rows.length + 1, last: last ?? null };
    return (await session.settle(withOwnHistory(turn, depth))).verdict;
  }

  const grade: Rubric["grade"] = (input, given) => verdictOn(input, given).catch(rethrowIn(language));

  return {
    grade,
    gradeEach: (turns) =>
      Readable.from(turns, { highWaterMark: 1 }).map((turn) => grade(turn), {
        concurrency: rowsAtOnce(project),
      }),
    async close() {
      if (isClosed) return;
      isClosed = true;
      await session.close();
    },
  };
}
