// How far `rubric run` agrees with BFCL's checker, on a model's raw text.
// Usage: npx tsx test/conformance/bfcl.ts FOLDER, where FOLDER holds questions/, possible_answer/, result/ and score/.
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isObject } from "../../src/model/json.ts";
import { fromJsonLines, rubric, toJsonLines } from "../support/cli.ts";

const RULES = `use "std/tools"
disable EMPTY_ANSWER
rule AS_EXPECTED "The calls are the expected ones"
  require calls match expected
`;

const folder = process.argv[2];
if (!folder) throw new Error("Name the folder that holds the BFCL files.");

function recordsIn(part) {
  const files = existsSync(join(folder, part)) ? readdirSync(join(folder, part)) : [];
  const records = files.flatMap((file) => fromJsonLines(readFileSync(join(folder, part, file), "utf8")));
  return new Map(records.filter(({ id }) => id).map((record) => [record.id, record]));
}

/** BFCL lists the allowed values of each key, at any depth; `""` among them means that it may be left out. */
function expectedValue(value) {
  if (Array.isArray(value)) return value.map(expectedValue);
  if (!isObject(value)) return value;
  const choice = (allowed) => ({ $any: allowed.map(expectedValue), $optional: allowed.includes("") });
  return Object.fromEntries(Object.entries(value).map(([key, allowed]) => [key, choice([allowed].flat())]));
}

const [questions, answers, results, failures] = ["questions", "possible_answer", "result", "score"].map(
  recordsIn,
);
const rows = [...results].map(([id, { result }]) => ({
  id,
  query: questions.get(id).question[0].at(-1).content,
  answer: result,
  tools: questions.get(id).function,
  tool_calls: "",
  expected_calls: (answers.get(id)?.ground_truth ?? [])
    .flatMap(Object.entries)
    .map(([name, allowed]) => ({ name, arguments: expectedValue(allowed) })),
}));

const cwd = mkdtempSync(join(tmpdir(), "rubric-bfcl-"));
writeFileSync(join(cwd, "bfcl.rubric"), RULES);
writeFileSync(join(cwd, "log.jsonl"), toJsonLines(rows));
const run = await rubric(["run", "bfcl.rubric", "log.jsonl", "--format", "jsonl"], { cwd });
rmSync(cwd, { recursive: true });
if (run.status !== 0) throw new Error(run.stderr);
const verdicts = fromJsonLines(run.stdout);

function report(title, statusOf) {
  const agrees = (verdict) => statusOf(verdict) === (failures.has(verdict.rowId) ? "FAIL" : "PASS");
  const share = (some) =>
    `${some.filter(agrees).length} of ${some.length} (${((100 * some.filter(agrees).length) / some.length).toFixed(1)}%)`;
  console.log(`\n${title}: ${share(verdicts)}`);
  console.log(`  BFCL's passes:   ${share(verdicts.filter(({ rowId }) => !failures.has(rowId)))}`);
  console.log(`  BFCL's failures: ${share(verdicts.filter(({ rowId }) => failures.has(rowId)))}`);
  for (const verdict of verdicts.filter((each) => !agrees(each))) {
    const why = failures.get(verdict.rowId)?.error_type ?? verdict.findings[0]?.reason;
    console.log(`  ${verdict.rowId}: we say ${statusOf(verdict)}; ${why}`);
  }
}

report("calls match expected", ({ rules }) => rules.AS_EXPECTED);
report("std/tools, which also holds each call to its schema", ({ outcome }) => outcome);
