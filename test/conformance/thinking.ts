// Whether real outputs of reasoning models are split as their tags say.
// Usage: npx tsx test/conformance/thinking.ts FOLDER, where FOLDER holds raw.jsonl with `output` and `shape`.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { read } from "../ingest/support.ts";
import { split } from "../split/support.ts";

const folder = process.argv[2];
if (!folder) throw new Error("Name the folder that holds raw.jsonl.");

const EXPECTED = {
  missing_open: (raw) => [
    raw.split("</think>")[0].trim(),
    raw.split("</think>").slice(1).join("").trim(),
    false,
  ],
  unclosed: (raw) => [raw.replace("<think>", "").trim(), "", true],
  no_tags: (raw) => ["", raw.trim(), false],
};

const { rows } = await read(readFileSync(join(folder, "raw.jsonl")), { keep: ["shape"] });
const wrong = rows.filter(({ answer, columns }) => {
  const { thinking, formalAnswer, truncated } = split(answer);
  return !isDeepStrictEqual([thinking, formalAnswer, truncated], EXPECTED[columns.shape](answer));
});
for (const { rowId, columns } of wrong) console.log(`Row ${rowId} (${columns.shape}) differs.`);
console.log(`${rows.length - wrong.length} of ${rows.length} outputs agree.`);
