// How the airline ruleset's verdicts agree with tau-bench's rewards, and a fixed sample of its findings to read.
// Usage: npx tsx test/conformance/airline.ts FOLDER even|odd, where FOLDER holds conversations.jsonl and tools.json.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { fromJsonLines, rubric } from "../support/cli.ts";

const SAMPLE_SIZE = 40;

const [folder, half] = process.argv.slice(2);
if (!folder || (half !== "even" && half !== "odd")) throw new Error("Name the folder, then even or odd.");

const [log, tools] = ["conversations.jsonl", "tools.json"].map((file) => resolve(folder, file));
const rules = "rulesets/airline/airline.rubric";
const run = await rubric(["run", rules, log, "--tools", tools, "--dry-run", "--format", "jsonl"]);
if (run.status !== 0) throw new Error(run.stderr);

const isInHalf = (id) => Number(/\d+/.exec(id)?.[0]) % 2 === (half === "odd" ? 1 : 0);
const conversations = fromJsonLines(readFileSync(log, "utf8")).filter(({ id }) => isInHalf(id));
const verdicts = fromJsonLines(run.stdout).filter(({ sessionId }) => isInHalf(sessionId));
const has = (outcome) => (each) =>
  verdicts.some((row) => row.sessionId === each.id && row.outcome === outcome);

for (const reward of [0, 1]) {
  const own = conversations.filter((each) => each.reward === reward);
  const [failed, undecided] = ["FAIL", "UNDECIDED"].map((outcome) => own.filter(has(outcome)).length);
  console.log(
    `reward ${reward}: ${failed} of ${own.length} conversations fail; ${undecided} have an undecided row`,
  );
}

const NOTES = ["ONE_CALL_AT_A_TIME", "NO_TEXT_WITH_A_CALL", "INVENTED_PARAMETER"];
const failures = verdicts.flatMap(({ rowId, sessionId, findings }) =>
  findings
    .filter(({ status, rule }) => status === "FAIL" && !NOTES.includes(rule))
    .map(({ rule, reason }) => ({
      rowId,
      rule,
      reason,
      reward: conversations.find(({ id }) => id === sessionId).reward,
    })),
);
// Ordered by a hash, so that a change to one rule leaves the other rules' part of the sample much as it was.
const rank = ({ rowId, rule }) => createHash("sha256").update(`${rule} ${rowId}`).digest("hex");
const sample = new Set(failures.toSorted((a, b) => (rank(a) < rank(b) ? -1 : 1)).slice(0, SAMPLE_SIZE));

console.log(`${failures.length} findings beside the notes; * marks the sample of ${sample.size}.`);
for (const rule of new Set(failures.map((failure) => failure.rule).sort())) {
  console.log(`\n${rule}`);
  for (const each of failures.filter((failure) => failure.rule === rule)) {
    console.log(
      `  ${sample.has(each) ? "*" : " "} ${each.rowId} (reward ${each.reward}) ${each.reason.slice(0, 200)}`,
    );
  }
}
