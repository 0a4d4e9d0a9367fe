// npx tsx test/bench/topics.ts DATA [tuning|held-out] [SETTINGS]. The method is in docs/measurements.md.
// DATA holds banking77/{train,test}.csv and crosswoz/turns.jsonl. SETTINGS may name `embeddings`.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { mutualInformation } from "../support/mutual-information.ts";

const [data = "", part = "held-out", config] = process.argv.slice(2);
const isTuning = part === "tuning";

const banking = parse(readFileSync(join(data, "banking77", isTuning ? "train.csv" : "test.csv")), { from: 2 })
  .filter((_, at) => !isTuning || at % 3 === 0)
  .map(([query, label]) => ({ query, label }));

/** A turn's label is the slots that it asks for, or else its first act. */
const crosswoz = readFileSync(join(data, "crosswoz/turns.jsonl"), "utf8")
  .trim()
  .split("\n")
  .slice(...(isTuning ? [0, 2100] : [2100]))
  .map((line) => {
    const { query, user_acts: acts }: { query: string; user_acts: string[] } = JSON.parse(line);
    const slots = acts.flatMap((act) => (act.startsWith("Request") ? act.split("/")[2] : []));
    return { query, label: [...new Set(slots)].sort().join("+") || acts[0]?.split("/")[0] };
  });

for (const [name, rows, count] of [
  ["banking77", banking, 77],
  ["crosswoz", crosswoz, 25],
] as const) {
  const input = rows.map(({ query }, id) => JSON.stringify({ id, query, answer: "-" })).join("\n");
  for (const flags of [["--topics", String(count)], []]) {
    const args = [
      "dist/cli.js",
      "explore",
      "-",
      "--format",
      "json",
      ...flags,
      ...(config ? ["--config", config] : []),
    ];
    const { topics } = JSON.parse(execFileSync("node", args, { input, encoding: "utf8", maxBuffer: 1e8 }));
    const found = rows.map(() => -1);
    for (const [at, { rowIds }] of topics.entries()) for (const id of rowIds) found[id] = at;
    const mean = (key: string) =>
      (topics.reduce((sum, { intent, size }) => sum + (intent?.[key] ?? 0) * size, 0) / rows.length).toFixed(
        2,
      );
    const agreement = mutualInformation(
      found,
      rows.map(({ label }) => label),
    ).toFixed(3);
    console.log(
      `${name}: ${rows.length} rows, ${topics.length} topics, NMI ${agreement}; intents: recall ${mean("recall")}, precision ${mean("precision")}`,
    );
    console.log(
      `  ${topics
        .slice(0, 20)
        .map(({ name }) => name)
        .join(" | ")}`,
    );
  }
}
