import { createWriteStream, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { buildSync } from "esbuild";
import { cli, root } from "../support/cli.ts";
import type { Bench } from "./parts.ts";
import { runNode } from "./process.ts";

/** Records for each of the `--rows`, so that the default makes two million. */
const RECORDS_A_ROW = 20;
/** The records of one conversation or trace. They lie as far apart in the file as they can. */
const GROUP = 8;
const RULES =
  'rule NO_PROMISE\n  forbid answer mentions "guarantee"\nrule NO_REPEAT\n  forbid answer is repeated\n';

const words = (group: number, step: number) =>
  `Message ${step} about order ${group}: it left the warehouse on Monday and should arrive by Friday.`;

const RECORDS = {
  messages: (group: number, step: number) => ({
    session_id: `conversation-${group}`,
    role: step % 2 ? "assistant" : "user",
    content: words(group, step),
    created_at: 1772445600 + step,
  }),
  spans: (group: number, step: number) => ({
    context: { trace_id: `trace-${group}`, span_id: `${group}-${step}` },
    parent_id: step === 0 ? null : `${group}-0`,
    name: step === 0 ? "agent" : "find_order",
    span_kind: step === 0 ? "AGENT" : "TOOL",
    start_time: 1772445600 + step,
    attributes: {
      "input.value": step === 0 ? "Where is it?" : `{"id":${group}}`,
      "output.value": words(group, step),
    },
  }),
};

function* linesOf(record: (group: number, step: number) => object, count: number) {
  for (let step = 0; step < GROUP; step++)
    for (let start = 0; start < count / GROUP; start += 500) {
      const groups = Array.from({ length: Math.min(500, count / GROUP - start) }, (_, at) => start + at);
      yield groups.map((group) => `${JSON.stringify(record(group, step))}\n`).join("");
    }
}

async function measure(name: string, cwd: string, args: string[]) {
  const { cpuSeconds, megabytes } = await runNode(cwd, { args });
  console.log(
    name.padEnd(48),
    `${cpuSeconds.toFixed(1)} s of CPU`.padStart(16),
    `${Math.round(megabytes)} MB`.padStart(10),
  );
}

/** Whole runs on logs that spread a turn over several records. */
export async function grouped({ cwd, rows }: Bench) {
  writeFileSync(join(cwd, "r.rubric"), RULES);
  for (const [name, record] of Object.entries(RECORDS)) {
    const log = join(cwd, "log.jsonl");
    await pipeline(linesOf(record, rows * RECORDS_A_ROW), createWriteStream(log));
    const size = Math.round(statSync(log).size / 2 ** 20);
    await measure(`${rows * RECORDS_A_ROW} ${name}, ${size} MB`, cwd, [cli, "run", "r.rubric", "log.jsonl"]);
  }
}

/** The grouping alone, done in each of the ways that it could be. */
export async function groupers({ cwd, rows }: Bench) {
  const outfile = join(root, "dist/groupers.mjs");
  const entryPoints = [join(root, "test/bench/peers/groupers.ts")];
  buildSync({ entryPoints, outfile, bundle: true, platform: "node", format: "esm", packages: "external" });
  try {
    const count = String(rows * RECORDS_A_ROW);
    for (const way of ["spool", "spool and Map", "Map", "SQLite", "SQLite, by number"])
      await measure(`${way}, groups of 8`, cwd, [outfile, way, count, "8"]);
    // Row ids, and conversations of one turn, have a key each.
    for (const way of ["spool", "spool and Map"])
      await measure(`${way}, groups of 1`, cwd, [outfile, way, count, "1"]);
  } finally {
    rmSync(outfile);
  }
}
