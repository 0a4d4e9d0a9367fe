import { createReadReport, type LogSource, type ReadOptions, readRows } from "../../ingest/read.ts";
import type { OutputSettings } from "../../ingest/split/settings.ts";
import { createSplitter } from "../../ingest/split/split.ts";
import type { Language } from "../../model/language.ts";
import type { Warn } from "../../model/message.ts";
import { type Row, turnAlone } from "../../model/row.ts";
import type { SplitTurn } from "../../model/split-turn.ts";
import { fold, isBlank } from "../../text/fold.ts";

/** What a log holds, as far as a first ruleset needs to know. Names come commonest first. */
export interface Survey {
  rows: number;
  language: Language;
  /** The header of each field. Empty for a platform's export, which is known by its shape. */
  columns: Record<string, string>;
  /** Another column that sorts the rows into a few groups. */
  groupedBy: string | null;
  intents: string[];
  cardTypes: string[];
  tools: string[];
  hasQuestions: boolean;
  /** The first rows, each without its conversation. */
  firstTurns: SplitTurn[];
}

export interface SurveyOptions extends Omit<ReadOptions, "keep"> {
  output: OutputSettings;
  warn: Warn;
}

const MOST_ROWS = 100_000;
const FIRST_ROWS = 2000;
const MOST_NAMES = 200;
const MOST_GROUPS = 30;
const LONGEST_NAME = 80;

class Counts {
  readonly #counts = new Map<string, { name: string; count: number }>();
  /** It met more names than it keeps, or a text too long for a name. */
  overflowed = false;

  constructor(private readonly keyOf: (name: string) => string = (name) => fold(name).trim()) {}

  add(name: string | undefined): void {
    if (name === undefined || isBlank(name)) return;
    const key = name.length <= LONGEST_NAME && this.keyOf(name);
    const known = key && this.#counts.get(key);
    if (known) known.count++;
    else if (key && this.#counts.size < MOST_NAMES) this.#counts.set(key, { name: name.trim(), count: 1 });
    else this.overflowed = true;
  }

  names(): string[] {
    return [...this.#counts.values()].sort((a, b) => b.count - a.count).map(({ name }) => name);
  }
}

/** Reads the start of a log, up to 100,000 rows. */
export async function surveyLog(
  log: LogSource,
  { output, warn, ...options }: SurveyOptions,
): Promise<Survey> {
  const read = createReadReport(warn);
  const split = createSplitter(output);
  const [intents, cardTypes, tools] = [new Counts(), new Counts(), new Counts((name) => name)];
  const columns = new Map<string, Counts>();
  const firstTurns: SplitTurn[] = [];
  let [rows, chinese, hasQuestions] = [0, 0, false];

  function add(row: Row): void {
    const parts = split(row);
    const { cards, calls, questions } = parts;
    if (rows++ < FIRST_ROWS) firstTurns.push({ ...turnAlone(row), earlier: [], output: parts });
    if (/\p{sc=Han}/u.test(row.query) && !/[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(row.query)) chinese++;
    hasQuestions ||= questions.length > 0;
    intents.add(row.intent);
    for (const { type } of cards) cardTypes.add(type);
    for (const { name } of calls ?? []) tools.add(name);
    for (const [header, value] of Object.entries(row.columns)) {
      if (!columns.has(header) && columns.size < MOST_NAMES) columns.set(header, new Counts());
      const counts = columns.get(header);
      if (typeof value === "string" && !counts?.overflowed && Number.isNaN(Number(value))) counts?.add(value);
    }
  }

  for await (const batch of readRows([log], { ...options, keep: "all" }, read)) {
    batch.forEach(add);
    if (rows >= MOST_ROWS) break;
  }
  const { columns: fields = {}, formatMessages = [] } = read.logs[0] ?? {};
  const isGrouping = ([header, counts]: [string, Counts]): boolean => {
    const groups = counts.names().length;
    return (
      !Object.values(fields).includes(header) &&
      !counts.overflowed &&
      groups > 1 &&
      groups <= Math.min(MOST_GROUPS, rows / 2)
    );
  };
  return {
    rows,
    language: 2 * chinese > rows ? "zh" : "en",
    columns: formatMessages.length > 1 ? {} : fields,
    groupedBy: [...columns].find(isGrouping)?.[0] ?? null,
    intents: intents.names(),
    cardTypes: cardTypes.names(),
    tools: tools.names(),
    hasQuestions,
    firstTurns,
  };
}
