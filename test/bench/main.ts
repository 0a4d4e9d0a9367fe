// npm run bench -- [PART…] [--peers FOLDER] [--data FOLDER] [--rows N] [--rounds N]. The method is in docs/measurements.md#speed.
import { mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { explore } from "./explore.ts";
import { grouped, groupers } from "./grouped.ts";
import { conversations, judge, rulesets, scale, speed, start } from "./parts.ts";
import { trend } from "./trend.ts";

const PARTS = { speed, rulesets, start, scale, conversations, grouped, groupers, judge, trend, explore };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    peers: { type: "string" },
    data: { type: "string" },
    rows: { type: "string", default: "100000" },
    rounds: { type: "string", default: "3" },
  },
});
const names = positionals.length > 0 ? positionals : Object.keys(PARTS);
if (!names.every((name) => Object.hasOwn(PARTS, name)))
  throw new Error(`The parts are ${Object.keys(PARTS).join(", ")}.`);

console.log(`Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
const cwd = mkdtempSync(join(tmpdir(), "rubric-bench-"));
try {
  if (values.peers) symlinkSync(resolve(values.peers, "node_modules"), join(cwd, "node_modules"));
  for (const name of names) {
    console.log(`\n${name}`);
    await PARTS[name]({
      cwd,
      peers: Boolean(values.peers),
      data: values.data && resolve(values.data),
      rows: Number(values.rows),
      rounds: Number(values.rounds),
    });
  }
} finally {
  rmSync(cwd, { recursive: true, force: true });
}
