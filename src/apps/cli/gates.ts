import { type Command, InvalidArgumentError } from "commander";
import { blindRedlinesOf } from "../../analysis/blind-redlines.ts";
import { gates } from "../../messages/cli/gates.ts";
import type { Help } from "../../messages/cli/help.ts";
import { usage } from "../../messages/cli/usage.ts";
import { misreadings } from "../../messages/logs/misreadings.ts";
import { whole } from "../../messages/phrasing.ts";
import { WORDS } from "../../messages/report/words.ts";
import type { ThreeFigures } from "../../model/figures/tools.ts";
import type { Message } from "../../model/message.ts";
import type { Report } from "../../model/report.ts";
import { missingName } from "../../report/sentences.ts";
import { readerLanguage, worded } from "./language.ts";
import { wholeNumber } from "./options.ts";

export interface GateOptions {
  minPassRate?: number;
  minCleanConversations?: number;
  maxRedlines?: number;
  minToolSelection?: number;
  minParameterAccuracy?: number;
  minValidCalls?: number;
}

interface Gate {
  option: keyof GateOptions;
  flags: string;
  read(text: string): number;
  /** Null if the gate is passed. */
  shortfall(report: Report, limit: number): Message | null;
}

const readRows = wholeNumber(usage.rowsFromZero({ example: 0 }), 0);

// biome-ignore format: a table
const GATES: Gate[] = [
  { option: "minPassRate", flags: "--min-pass-rate <rate>", read: readRate, shortfall: passRateShortfall },
  { option: "minCleanConversations", flags: "--min-clean-conversations <rate>", read: readRate, shortfall: cleanShortfall },
  { option: "maxRedlines", flags: "--max-redlines <rows>", read: readRows, shortfall: redlineExcess },
  { option: "minToolSelection", flags: "--min-tool-selection <rate>", read: readRate, shortfall: toolShortfall("selection") },
  { option: "minParameterAccuracy", flags: "--min-parameter-accuracy <rate>", read: readRate, shortfall: toolShortfall("parameters") },
  { option: "minValidCalls", flags: "--min-valid-calls <rate>", read: readRate, shortfall: toolShortfall("validity") },
];

export function addGateOptions(help: Help, command: Command): Command {
  for (const { option, flags, read } of GATES) command.option(flags, help[option], read);
  return command;
}

export function hasGates(options: GateOptions): boolean {
  return GATES.some(({ option }) => options[option] !== undefined);
}

/** A message for each gate that was set and not passed. No gate is passed on what was not decided. */
export function failedGates(report: Report, options: GateOptions): Message[] {
  return GATES.flatMap(({ option, flags, shortfall }) => {
    const limit = options[option];
    if (limit === undefined) return [];
    const why = whyUntrusted(report) ?? shortfall(report, limit);
    return why ? gates.notPassed({ flag: flags.replace(/ .*/, ""), limit, why }) : [];
  });
}

function whyUntrusted(report: Report): Message | null {
  const {
    rows,
    absentColumns: [column],
  } = report;
  if (rows === 0) return gates.noRows();
  if (report.misreadings?.length) return misreadings.gate();
  if (column !== undefined) return gates.absentColumn({ column });
  const [blind] = blindRedlinesOf(report);
  if (!blind) return null;
  return gates.blindRedline({ rule: blind.rule, missing: missingName(blind.spot, WORDS[readerLanguage()]) });
}

function passRateShortfall({ rows, outcomes, read }: Report, limit: number): Message | null {
  const all = rows + read.unreadable;
  if (outcomes.PASS / all >= limit) return null;
  const passed = gates.passed({ share: fraction(outcomes.PASS, all) });
  return withOpenRows(passed, { undecided: outcomes.UNDECIDED, unreadable: read.unreadable });
}

/** A record that could not be read may be a conversation of its own, or spoil a clean one. The latter costs more. */
function cleanShortfall({ cleanConversations, read: { unreadable } }: Report, limit: number): Message | null {
  if (!cleanConversations) return gates.partConversations();
  const { clean, failing, undecided } = cleanConversations;
  const all = clean + failing + undecided;
  if (Math.max(0, clean - unreadable) / all >= limit) return null;
  return withOpenRows(gates.clean({ share: fraction(clean, all) }), {
    openConversations: undecided,
    unreadableRecords: unreadable,
  });
}

function redlineExcess({ redlines, openRedlines, read }: Report, limit: number): Message | null {
  if (redlines + openRedlines + read.unreadable <= limit) return null;
  return withOpenRows(gates.redlines({ rows: redlines }), { openRedlines, unreadable: read.unreadable });
}

function toolShortfall(name: keyof ThreeFigures): Gate["shortfall"] {
  return ({ tools, read: { unreadable } }, limit) => {
    const { right = 0, of = 0 } = tools?.[name] ?? {};
    const figure = gates[name]();
    if (of === 0) return gates.notShown({ figure, needs: gates[`${name}Needs`]() });
    if (right / (of + unreadable) >= limit) return null;
    return withOpenRows(gates.figureIs({ figure, share: fraction(right, of + unreadable) }), { unreadable });
  };
}

const OPEN_ROWS = [
  "undecided",
  "openRedlines",
  "unreadable",
  "openConversations",
  "unreadableRecords",
] as const;

function withOpenRows(
  shortfall: Message,
  counts: Partial<Record<(typeof OPEN_ROWS)[number], number>>,
): Message {
  const open = OPEN_ROWS.flatMap((kind) => (counts[kind] ? gates[kind]({ rows: counts[kind] }) : []));
  return open.length > 0 ? gates.withOpen({ shortfall, open }) : shortfall;
}

/** Rounded down, so that a figure just under its limit does not read as the limit. */
function fraction(part: number, total: number): string {
  return `${Math.floor((part * 10_000) / total) / 100}% (${whole(part)}/${whole(total)})`;
}

function readRate(text: string): number {
  const [, digits, percent] = /^(\d+(?:\.\d+)?|\.\d+)(%?)$/.exec(text.trim()) ?? [];
  const rate = Number(percent ? `${digits}e-2` : digits);
  if (rate <= 1) return rate;
  throw new InvalidArgumentError(worded(usage.rate()));
}
