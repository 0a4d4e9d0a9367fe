// How long the owner waits while teaching a rule on 20,000 rows.
// Usage: npx tsx test/bench/teach.ts LOG WORD PATTERN. The JSONL log is repeated up to that size, the rule starts
// from WORD, and an answer that matches PATTERN is marked as broken.
import { readFileSync } from "node:fs";
import { Corpus } from "../../src/authoring/teach/corpus.ts";
import { Lesson } from "../../src/authoring/teach/lesson.ts";
import { ruleToTeach, turnsOf } from "../support/teaching.ts";

const [log, word, pattern] = process.argv.slice(2);
if (!pattern) throw new Error("Name a log, a word and a pattern.");
const lines = readFileSync(log, "utf8").trim().split("\n");
const rows = Array.from({ length: 20_000 }, (_, at) => JSON.parse(lines[at % lines.length]));

const times: Record<string, number[]> = {};
function timed<Result>(name: string, work: () => Result): Result {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  times[name] = [...(times[name] ?? []), (user + system) / 1000];
  return result;
}

const corpus = new Corpus(turnsOf(rows));
const marks = new Map();
const lesson = timed("first row", () => {
  const begun = new Lesson(ruleToTeach(`rule R\n  forbid answer mentions "${word}"`), corpus);
  begun.ask(marks, 1);
  return begun;
});
while (marks.size < 60) {
  const [row] = timed("next row", () => lesson.ask(marks, 1));
  marks.set(row, { label: new RegExp(pattern).test(rows[row].answer) ? "FAIL" : "PASS" });
  if (marks.size % 10 === 0) timed("proposal", () => lesson.propose(marks, 1));
}
for (const [name, each] of Object.entries(times)) {
  each.sort((a, b) => a - b);
  console.log(
    `${name}: median ${each[each.length >> 1].toFixed(0)} ms of CPU, most ${each.at(-1).toFixed(0)}`,
  );
}
console.log(`${(process.resourceUsage().maxRSS / 1024).toFixed(0)} MB at most`);
