import { type Command, InvalidArgumentError } from "commander";
import { whole } from "../../messages/phrasing.ts";
import type { ThreeFigures } from "../../model/figures/tools.ts";
import type { Report } from "../../model/report.ts";

export interface GateOptions {
  minPassRate?: number;
  maxRedlines?: number;
  minToolSelection?: number;
  minParameterAccuracy?: number;
  minValidCalls?: number;
}

interface ToolGate {
  option: keyof GateOptions;
  flag: string;
  figure: keyof ThreeFigures;
  name: string;
  needs: string;
}

// biome-ignore format: a table
const TOOL_GATES: ToolGate[] = [
  { option: "minToolSelection", flag: "--min-tool-selection", figure: "selection", name: "tool selection accuracy", needs: "rows with calls and expected calls" },
  { option: "minParameterAccuracy", flag: "--min-parameter-accuracy", figure: "parameters", name: "parameter accuracy", needs: "a call to an expected tool" },
  { option: "minValidCalls", flag: "--min-valid-calls", figure: "validity", name: "the share of valid calls", needs: "calls and tool definitions" },
];

export function addGateOptions(command: Command): Command {
  command
    .option(
      "--min-pass-rate <rate>",
      "exit with 1 if a smaller share of all rows passes, e.g. 0.95",
      readRate,
    )
    .option("--max-redlines <rows>", "exit with 1 if more rows break a redline, or still could", readCount);
  for (const { flag, name } of TOOL_GATES)
    command.option(`${flag} <rate>`, `exit with 1 if ${name} is lower`, readRate);
  return command;
}

/** A sentence for each gate that was set and not passed. No gate is passed on what was not decided. */
export function failedGates(report: Report, options: GateOptions): string[] {
  const gates: [flag: string, limit: number | undefined, shortfall: (limit: number) => string | null][] = [
    ["--min-pass-rate", options.minPassRate, (limit) => passRateShortfall(report, limit)],
    ["--max-redlines", options.maxRedlines, (limit) => redlineExcess(report, limit)],
    ...TOOL_GATES.map((gate): (typeof gates)[number] => [
      gate.flag,
      options[gate.option],
      (limit) => toolShortfall(report, gate, limit),
    ]),
  ];
  return gates.flatMap(([flag, limit, shortfall]) => {
    if (limit === undefined) return [];
    const why = untrusted(report) ?? shortfall(limit);
    return why === null ? [] : [`Gate ${flag} ${limit} is not passed: ${why}.`];
  });
}

function untrusted({ rows, absentColumns: [column] }: Report): string | null {
  if (rows === 0) return "no row was graded";
  return column === undefined ? null : `a check names the column "${column}", which no row had`;
}

function passRateShortfall({ rows, outcomes, read }: Report, limit: number): string | null {
  const all = rows + read.unreadable;
  if (outcomes.PASS / all >= limit) return null;
  const open = countsOf({ undecided: outcomes.UNDECIDED, unreadable: read.unreadable });
  return `${fraction(outcomes.PASS, all)} of the rows passed${open && `; ${open}`}`;
}

function redlineExcess({ redlines, openRedlines, read }: Report, limit: number): string | null {
  if (redlines + openRedlines + read.unreadable <= limit) return null;
  const open = countsOf({ "undecided on a redline": openRedlines, unreadable: read.unreadable });
  return `${whole(redlines)} ${redlines === 1 ? "row" : "rows"} broke a redline${open && `; ${open}`}`;
}

function toolShortfall(
  { tools, read }: Report,
  { figure, name, needs }: ToolGate,
  limit: number,
): string | null {
  const { right = 0, of = 0 } = tools?.[figure] ?? {};
  if (of === 0) return `the log does not show ${name}, which needs ${needs}`;
  if (right / (of + read.unreadable) >= limit) return null;
  const open = countsOf({ unreadable: read.unreadable });
  return `${name} is ${fraction(right, of + read.unreadable)}${open && `; ${open}`}`;
}

function countsOf(counts: Record<string, number>): string {
  return Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([state, count]) => `${whole(count)} ${count === 1 ? "is" : "are"} ${state}`)
    .join(" and ");
}

/** Rounded down, so that a figure just under its limit does not read as the limit. */
function fraction(part: number, total: number): string {
  return `${Math.floor((part * 10_000) / total) / 100}% (${whole(part)}/${whole(total)})`;
}

function readRate(text: string): number {
  const [, digits, percent] = /^(\d+(?:\.\d+)?|\.\d+)(%?)$/.exec(text.trim()) ?? [];
  const rate = Number(percent ? `${digits}e-2` : digits);
  if (rate <= 1) return rate;
  throw new InvalidArgumentError("Give a share from 0 to 1, such as 0.95, or a percentage, such as 95%.");
}

function readCount(text: string): number {
  if (/^\d+$/.test(text.trim())) return Number(text);
  throw new InvalidArgumentError("Give a whole number of rows, such as 0.");
}
