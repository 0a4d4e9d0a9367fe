// How much teaching improves a rule of one word, on rows that it never saw.
// Usage: npx tsx test/conformance/teach.ts FOLDER [tuning|held-out] [LABELS]
// FOLDER holds banking77/, crosswoz/, mrbench/ and ifeval/. The data sets' own labels stand in for the owner.
import { hash } from "node:crypto";
import { Corpus } from "../../src/authoring/teach/corpus.ts";
import { Lesson } from "../../src/authoring/teach/lesson.ts";
import { outlineOf } from "../../src/authoring/teach/outline.ts";
import { ruleToTeach, turnsOf } from "../support/teaching.ts";
import { HELD_OUT, type Labelled, SOURCES, TUNING } from "./teach-tasks.ts";

const [folder, set = "tuning", labels = "60"] = process.argv.slice(2);
if (!folder) throw new Error("Name the folder that holds the data sets.");

/** Three fifths to teach on, and two to score on. */
function split(source: keyof typeof SOURCES) {
  const all: Labelled[] = SOURCES[source](folder);
  const isUnseen = ({ group }: Labelled) => hash("sha1", group, "buffer")[0] % 5 < 2;
  const [seen, unseen] = [all.filter((row) => !isUnseen(row)), all.filter(isUnseen)];
  const turns = (rows: Labelled[]) => turnsOf(rows.map(({ text }) => ({ answer: text })));
  return { seen, unseen, corpus: new Corpus(turns(seen)), unseenTurns: turns(unseen) };
}

const splits = {};
const results = (set === "held-out" ? HELD_OUT : TUNING).map(([source, kind, seed]) => {
  splits[source] ??= split(source);
  const { seen, unseen, corpus, unseenTurns } = splits[source];
  const breaks = ({ tags }: Labelled) => tags.some((tag) => kind.test(tag));
  const lesson = new Lesson(ruleToTeach(`rule R\n  forbid answer mentions "${seed}"\n`), corpus);
  const marks = new Map();
  while (marks.size < Number(labels))
    for (const row of lesson.ask(marks, 10)) marks.set(row, { label: breaks(seen[row]) ? "FAIL" : "PASS" });
  const proposal = lesson.propose(marks);

  const [before, after] = [lesson.taught, proposal?.after ?? lesson.taught].map((taught) => {
    const caught = taught.catches(unseenTurns);
    const right = unseen.filter((row, at) => caught[at] && breaks(row)).length;
    const [found, real] = [caught.filter(Boolean).length, unseen.filter(breaks).length];
    return { precision: right / (found || 1), recall: right / real, f1: (2 * right) / (found + real) };
  });
  const rule = proposal ? outlineOf(lesson, proposal).added.join(" ").replace(/\s+/g, " ") : "(no edit)";
  console.log(`${before.f1.toFixed(2)} → ${after.f1.toFixed(2)}  ${source} ${kind.source}\n    ${rule}`);
  return { before, after };
});

const mean = (side: string, figure: string) =>
  (results.reduce((total, each) => total + each[side][figure], 0) / results.length).toFixed(3);
for (const figure of ["precision", "recall", "f1"])
  console.log(`Mean ${figure}: ${mean("before", figure)} → ${mean("after", figure)}`);
console.log(
  `Made worse: ${results.filter(({ before, after }) => after.f1 < before.f1).length} of ${results.length}`,
);
