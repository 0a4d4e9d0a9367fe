import type { Command, CommandArgument, WordPart } from "unbash";
import { lazy } from "../../lazy.ts";
import { LOADS_CODE, OPAQUE, RUNS_CODE, SHELLS, WRAPPERS, type Wrapper } from "./shell-wrappers.ts";

const unbash = lazy<typeof import("unbash")>("unbash");

/** How many programs may start one another, as in `sudo sh -c "xargs rm"`. */
const MAX_DEPTH = 16;

/** The parser reads a nested `$(…)` again at each level, so a command with more of them is not followed. */
const MAX_EXPANSIONS = 250;

export interface Programs {
  /** As the command spells them, with any path. */
  names: string[];
  /** False where it may start others too: it does not parse, or a program's name is only known when it runs. */
  complete: boolean;
}

/** An argument's text, or undefined where the shell works it out as it runs. */
type Argument = string | undefined;

/** The programs that a shell command would start, those behind `sudo`, `xargs` or `sh -c` among them. */
export function findPrograms(command: string): Programs {
  const found: Programs = { names: [], complete: true };
  try {
    readScript(command, found, 0);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    found.complete = false;
  }
  return found;
}

/** `rm` for `/bin/rm`. A program in a folder such as `/tmp` or `.` may be anything, so it keeps its path. */
export function programName(spelt: string): string {
  return spelt.replace(/^\/+(?:(?:usr|opt|snap)\/(?:[\w-]+\/)*)?s?bin\/+/, "");
}

function readScript(script: Argument, found: Programs, depth: number): void {
  if (script === undefined || depth > MAX_DEPTH || script.split(/[$<>][({]/).length > MAX_EXPANSIONS)
    found.complete = false;
  else visit(unbash().parse(script), found, depth);
}

function visit(node: unknown, found: Programs, depth: number): void {
  if (typeof node !== "object" || node === null) return;
  const {
    type,
    text = "",
    errors,
    toJSON,
  } = node as { type?: string; text?: string; errors?: unknown[]; toJSON?: () => object };
  if (errors?.length || (type === "Assignment" && LOADS_CODE.test(text))) found.complete = false;
  if (type === "Command") {
    const { name, args } = node as Command;
    if (name) readCommand([name, ...args].map(argumentOf), found, depth);
  }
  // The parser works out a word's parts on demand, and lists them only in `toJSON`.
  for (const child of Object.values(toJSON?.call(node) ?? node)) visit(child, found, depth);
}

function argumentOf(argument: CommandArgument): Argument {
  if (argument.type === "Assignment") return argument.text;
  return (argument.parts ?? []).every(isFixed) ? argument.value : undefined;
}

function isFixed(part: WordPart): boolean {
  if (part.type === "DoubleQuoted") return part.parts.every(isFixed);
  return part.type === "Literal" || part.type === "SingleQuoted" || part.type === "AnsiCQuoted";
}

function readCommand([spelt, ...args]: Argument[], found: Programs, depth: number): void {
  if (spelt === undefined || spelt === "{}" || depth > MAX_DEPTH) {
    found.complete = false;
    return;
  }
  found.names.push(spelt);
  const name = spelt.slice(spelt.lastIndexOf("/") + 1);
  const wrapper = WRAPPERS.get(name);
  if (name === "command" && /^-[vV]$/.test(args[0] ?? "")) return;
  if (runsCode(name, args)) found.complete = false;
  if (wrapper) readWrapped(wrapper, args, found, depth + 1);
  else if (SHELLS.has(name)) readShellArguments(name, args, found, depth + 1);
  else if (name === "trap" && args.length > 1) readScript(args[0], found, depth + 1);
  else if (OPAQUE.has(name) || (/^(?:source|\.)$/.test(name) && args[0] === undefined))
    found.complete = false;
  else if (name === "find") {
    for (const [at, argument] of args.entries()) {
      if (!/^-(?:exec|ok)(?:dir)?$/.test(argument ?? "")) continue;
      let end = at + 1;
      while (end < args.length && !/^(?:[;+]|-exec)$/.test(args[end] ?? "")) end++;
      readCommand(args.slice(at + 1, end), found, depth + 1);
    }
  }
}

function runsCode(name: string, args: Argument[]): boolean {
  const sign = RUNS_CODE.find(([program]) => program.test(name))?.[1];
  return sign !== undefined && (args.length > 0 ? args : ["-"]).some((each) => sign.test(each ?? ""));
}

function readWrapped(
  { flags, valued, operands = 0, joins }: Wrapper,
  args: Argument[],
  found: Programs,
  depth: number,
): void {
  let at = 0;
  for (; /^-|^\w+=/.test(args[at] ?? "") && !(joins && !args[at]?.startsWith("-")); at++) {
    const option = args[at] as string;
    if (LOADS_CODE.test(option)) found.complete = false;
    if (valued?.test(option)) at++;
    else if (!flags.test(option) && !/^--$|^\w+=|^--(?!split)[\w-]+=/.test(option)) {
      found.complete = false;
      return;
    }
  }
  const command = args.slice(at + operands);
  // Given a host and no command, `ssh` runs its input.
  if (command.length === 0 && joins && operands > 0 && at < args.length) found.complete = false;
  if (command.length === 0) return;
  if (joins) readScript(command.includes(undefined) ? undefined : command.join(" "), found, depth);
  else if (command[0]?.startsWith("-")) found.complete = false;
  else readCommand(command, found, depth);
}

function readShellArguments(name: string, args: Argument[], found: Programs, depth: number): void {
  const at = args.findIndex((argument) => /^-[a-z]*c[a-z]*$|^--command$/.test(argument ?? ""));
  if (at !== -1) {
    readScript(
      args.slice(at + 1).find((argument) => !argument?.startsWith("-")),
      found,
      depth,
    );
    return;
  }
  const runsFile =
    name !== "su" && !args.includes("-s") && args.some((argument) => /^(?!\/dev\/)[^-]/.test(argument ?? ""));
  if (!runsFile && !args.includes("--version")) found.complete = false;
}
