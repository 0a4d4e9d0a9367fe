import { createWriteStream, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { buildSync } from "esbuild";
import { cli, fromJsonLines, root, toJsonLines } from "../support/cli.ts";
import { measureJudge } from "./judge.ts";
import { logOf, type Mix } from "./log.ts";
import * as promptfoo from "./peers/promptfoo.ts";
import { jsonLinesOf, runNode, sideBySide } from "./process.ts";
import { measurePage } from "./report.ts";
import { manyRules, TEN_CHECKS, WITH_CONVERSATIONS, WITH_HISTORY } from "./rules.ts";

export interface Bench {
  cwd: string;
  /** Whether the peers are installed. */
  peers: boolean;
  /** The folder of the public logs. */
  data?: string;
  rows: number;
  rounds: number;
}

const rubric = (command: string) => ({ args: [cli, ...command.split(" ")] });
const whole = (number: number) => Math.round(number).toLocaleString("en");

async function prepare(cwd: string, rows: number, order?: "shuffled", mix?: Mix) {
  for (const [name, rules] of Object.entries({
    ten: TEN_CHECKS,
    history: WITH_HISTORY,
    conversations: WITH_CONVERSATIONS,
    many: manyRules(),
  }))
    writeFileSync(join(cwd, `${name}.rubric`), rules);
  await pipeline(logOf(rows, order, mix), createWriteStream(join(cwd, "log.jsonl")));
}

function show(name: string, rows: number, { seconds, cpuSeconds, megabytes }) {
  const figures = [
    `${whole(rows)} rows`,
    `${seconds.toFixed(2)} s`,
    `${cpuSeconds.toFixed(2)} s of CPU`,
    `${whole(rows / seconds)} rows/s`,
    `${whole(megabytes)} MB`,
  ];
  console.log(name.padEnd(32), ...figures.map((figure) => figure.padStart(16)));
}

function peer(cwd: string, name: string) {
  const [entry, outfile] = [join(root, `test/bench/peers/${name}.ts`), join(cwd, `${name}.mjs`)];
  buildSync({
    entryPoints: [entry],
    outfile,
    bundle: true,
    platform: "node",
    format: "esm",
    packages: "external",
  });
  return { args: [outfile, "log.jsonl"] };
}

/** Holds each later program to the failures that the first one found, row by row. */
function agreement() {
  const expected = new Map<string, string>();
  return async (name: string, results, rows: number) => {
    const isFirst = expected.size === 0;
    let count = 0;
    for await (const {
      rowId,
      rules,
      failed = Object.keys(rules).filter((id) => rules[id] === "FAIL"),
    } of results) {
      const found = failed.toSorted().join();
      if (isFirst) expected.set(rowId, found);
      if (expected.get(rowId) !== found)
        throw new Error(`${name} fails ${rowId} on [${found}], not [${expected.get(rowId)}].`);
      count++;
    }
    if (count !== rows) throw new Error(`${name} gave ${count} results for ${rows} rows.`);
  };
}

export async function speed(bench: Bench) {
  for (const mix of ["half Chinese", "mostly Chinese"] as const) {
    console.log(mix);
    await speedOn(mix, bench);
  }
}

async function speedOn(mix: Mix, { cwd, peers, rows, rounds }: Bench) {
  await prepare(cwd, rows, undefined, mix);
  const agree = agreement();
  const jobs = {
    script: peer(cwd, "script"),
    Rubric: rubric("run ten.rubric log.jsonl --format jsonl"),
    "Rubric, 200 rules": rubric("run many.rubric log.jsonl --format jsonl"),
    ...(peers && { "json-rules-engine": peer(cwd, "json-rules-engine"), ZEN: peer(cwd, "zen") }),
  };
  const results = await sideBySide(cwd, jobs, rounds, (name) =>
    agree(name, jsonLinesOf(join(cwd, "printed.txt")), rows),
  );
  for (const [name, result] of Object.entries(results)) show(name, rows, result);
  if (!peers || !canRunPromptfoo()) return;
  const fewer = Math.ceil(rows / 10);
  show("promptfoo", fewer, await runNode(cwd, promptfoo.checksJob(cwd, fewer)));
  await agree("promptfoo", promptfoo.resultsIn(cwd), fewer);
}

export async function scale({ cwd, rows: tenth }: Bench) {
  for (const [rows, order] of [[tenth], [10 * tenth], [10 * tenth, "shuffled"]] as const) {
    await prepare(cwd, rows, order);
    const result = await runNode(cwd, rubric(`run ${order ? "history" : "ten"}.rubric log.jsonl --out run`));
    show(order ? "--out, shuffled, with history" : "--out", rows, result);
    if (rows > tenth && !order) console.log(await measurePage(join(cwd, "run/report.html")));
    rmSync(join(cwd, "run"), { recursive: true });
  }
}

/** The bundled rulesets, on copies of the public logs that they were written for. */
export async function rulesets({ cwd, data, rows: most }: Bench) {
  if (!data) return console.log("Left out: name the folder of the public logs with --data.");
  const logs = [
    { name: "medical", file: "medical-zh/turns.jsonl", rows: 1315, wanted: most, flags: [] },
    {
      name: "airline",
      file: "airline/conversations.jsonl",
      rows: 780,
      wanted: most / 10,
      flags: ["--tools", join(data, "airline/tools.json")],
    },
  ];
  for (const { name, file, rows, wanted, flags } of logs) {
    const copies = Math.ceil(wanted / rows);
    const records = fromJsonLines(readFileSync(join(data, file), "utf8"));
    const renamed = (record, copy) =>
      Object.fromEntries(
        Object.entries(record).map(([key, value]) => [
          key,
          /^(?:\w+_)?id$/.test(key) ? `${copy}-${value}` : value,
        ]),
      );
    const pieces = Array.from({ length: copies }, (_, copy) =>
      toJsonLines(records.map((record) => renamed(record, copy))),
    );
    await pipeline(pieces, createWriteStream(join(cwd, "log.jsonl")));
    const args = [
      cli,
      "run",
      join(root, `rulesets/${name}/${name}.rubric`),
      "log.jsonl",
      "--dry-run",
      "--format",
      "jsonl",
      ...flags,
    ];
    show(name, copies * rows, await runNode(cwd, { args }));
  }
}

/** Conversation rules on shuffled logs of two sizes, to show how memory grows. */
export async function conversations({ cwd, rows: tenth }: Bench) {
  for (const rows of [tenth, 10 * tenth]) {
    await prepare(cwd, rows, "shuffled");
    const result = await runNode(cwd, rubric("run conversations.rubric log.jsonl --format json"));
    show("shuffled, conversation rules", rows, result);
  }
}

export async function start({ cwd }: Bench) {
  await prepare(cwd, 10);
  writeFileSync(join(cwd, "rubric.yaml"), "language: en\n");
  const jobs = {
    "bare Node": { args: ["-e", ""] },
    check: rubric("check ten.rubric"),
    "run, 10 rows": rubric("run ten.rubric log.jsonl"),
  };
  for (const [name, { seconds, cpuSeconds }] of Object.entries(await sideBySide(cwd, jobs, 21))) {
    const figures = [`${whole(1000 * seconds)} ms`, `${whole(1000 * cpuSeconds)} ms of CPU`];
    console.log(name.padEnd(32), ...figures.map((figure) => figure.padStart(16)));
  }
  rmSync(join(cwd, "rubric.yaml"));
}

export async function judge({ cwd, peers, rows }: Bench) {
  console.log("Every reply after 200 ms", await measureJudge({ rows: rows / 10 }));
  console.log(
    "One reply takes half the run",
    await measureJudge({ rows: rows / 10, slowDelay: (rows * 10) / 64 }),
  );
  if (peers && canRunPromptfoo()) console.log("promptfoo", await promptfoo.measureRequests(cwd));
}

function canRunPromptfoo() {
  const obstacle = promptfoo.obstacle();
  if (obstacle) console.log(`promptfoo is left out: ${obstacle}.`);
  return !obstacle;
}
