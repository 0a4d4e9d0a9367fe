import { spawn } from "node:child_process";
import { Console } from "node:console";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { PassThrough } from "node:stream";
import { text } from "node:stream/consumers";
import { fileURLToPath, pathToFileURL } from "node:url";
import { onTestFinished } from "vitest";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const cli = join(root, "dist/cli.js");

interface Options {
  cwd?: string;
  input?: string | Uint8Array;
  env?: Record<string, string>;
}

/** Whether a command lasts long enough to report its progress depends on the machine. */
export const withoutProgress = (stderr: string) => stderr.replace(/^.*(?:, \d+ s|已用 \d+ 秒)\n/gm, "");

let previous: Promise<unknown> = Promise.resolve();

/**
 * Runs the built command to its end, in this process. Commands take turns, since each borrows the process's
 * folder, variables and streams. For signals, pipes, or two at once, there is `spawnRubric`.
 */
export function rubric(args: string[], options: Options = {}) {
  const result = previous.then(() => runHere(args, options));
  previous = result.catch(() => {});
  return result;
}

async function runHere(args: string[], { cwd = root, input = "", env }: Options) {
  const { runProgram } = await import(pathToFileURL(join(root, "dist/program.js")).href);
  const [stdin, stdout, stderr] = [new PassThrough().end(input), new PassThrough(), new PassThrough()];
  const output = Promise.all([text(stdout), text(stderr)]);
  const home = process.cwd();
  const exitListeners = process.listeners("exit");
  const restorers = [
    replace(process, { stdin, stdout, stderr, env: { ...process.env, ...env } }),
    replace(globalThis, { console: new Console(stdout, stderr) }),
  ];
  let status: number | null;
  try {
    process.chdir(cwd);
    await runProgram(args);
    status = Number(process.exitCode ?? 0);
  } finally {
    // What the command leaves for the end of its process is done now.
    for (const listener of process.listeners("exit").filter((each) => !exitListeners.includes(each))) {
      process.off("exit", listener);
      listener(0);
    }
    process.exitCode = undefined;
    process.chdir(home);
    for (const restore of restorers) restore();
    stdout.end();
    stderr.end();
  }
  const [printed, told] = await output;
  return { stdout: printed, stderr: withoutProgress(told), status };
}

/** Returns what puts the properties back. */
function replace(owner: object, properties: Record<string, unknown>) {
  const originals = Object.getOwnPropertyDescriptors(owner);
  for (const [name, value] of Object.entries(properties))
    Object.defineProperty(owner, name, { value, configurable: true, writable: true });
  return () => {
    for (const name of Object.keys(properties)) Object.defineProperty(owner, name, originals[name] ?? {});
  };
}

/** Runs the built command to its end, in a process of its own. */
export async function spawnRubric(args: string[], { cwd = root, input = "", env }: Options = {}) {
  const child = spawn(process.execPath, [cli, ...args], { cwd, env: { ...process.env, ...env } });
  // A command that reads no input may be gone before it is written.
  child.stdin.on("error", () => {}).end(input);
  const ended = new Promise<number | null>((resolve) => child.on("close", resolve));
  const [stdout, stderr, status] = await Promise.all([text(child.stdout), text(child.stderr), ended]);
  return { stdout, stderr: withoutProgress(stderr), status };
}

/** A folder that holds these files until the test ends. */
export function folderWith(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), "rubric-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export const toJsonLines = (records: unknown[]) =>
  records.map((each) => `${JSON.stringify(each)}\n`).join("");

export const fromJsonLines = (lines: string) =>
  lines
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
