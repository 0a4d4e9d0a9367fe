import { linkSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cli, fromJsonLines, toJsonLines } from "../support/cli.ts";
import { logOf, seeded } from "./log.ts";
import type { Bench } from "./parts.ts";
import { runNode } from "./process.ts";
import { TEN_CHECKS } from "./rules.ts";

const DAYS = 365;
const DAYS_WITHOUT_INDEX = 10;

/**
 * A year of daily runs. One day is graded. The others link to its rows, and have an index of their own with
 * other times and hashes, which is all that `trend` reads of most rows.
 */
export async function trend({ cwd, rows: tenfold }: Bench) {
  const rows = tenfold / 10;
  writeFileSync(join(cwd, "ten.rubric"), TEN_CHECKS);
  writeFileSync(join(cwd, "log.jsonl"), [...logOf(rows)].join(""));
  await runNode(cwd, { args: [cli, "run", "ten.rubric", "log.jsonl", "--out", "day"] });
  const index = readFileSync(join(cwd, "day/index.jsonl"), "utf8");

  function linkDay(folder: string) {
    mkdirSync(join(cwd, folder), { recursive: true });
    for (const name of readdirSync(join(cwd, "day")))
      if (name !== "index.jsonl") linkSync(join(cwd, "day", name), join(cwd, folder, name));
  }
  for (let day = 0; day < DAYS; day++) {
    const batches = fromJsonLines(index);
    const random = seeded(day);
    // The first row's hash is how an index is known to fit its rows.
    for (const row of batches.flatMap((batch) => batch.rows).slice(1)) {
      row[0] = Math.floor(random() * 2 ** 26) * 2 ** 26 + Math.floor(random() * 2 ** 26);
      row[2] += day * 86_400_000;
    }
    linkDay(`year/${day}`);
    writeFileSync(join(cwd, `year/${day}/index.jsonl`), toJsonLines(batches));
    if (day < DAYS_WITHOUT_INDEX) linkDay(`bare/${day}`);
  }

  const jobs = {
    [`${DAYS} runs, JSON`]: "year/* --per day --format json",
    [`${DAYS} runs, page`]: "year/* --per day --out trend.html",
    [`${DAYS_WITHOUT_INDEX} runs without an index`]: "bare/* --per day --format json",
  };
  for (const [name, args] of Object.entries(jobs)) {
    const { seconds, cpuSeconds, megabytes } = await runNode(cwd, {
      args: [cli, "trend", ...args.split(" ")],
    });
    console.log(
      name.padEnd(32),
      `${seconds.toFixed(1)} s, ${cpuSeconds.toFixed(1)} s of CPU, ${Math.round(megabytes)} MB`,
    );
  }
}
