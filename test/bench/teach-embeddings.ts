// npx tsx test/bench/teach-embeddings.ts BANKING77 SETTINGS. The method is in docs/measurements.md.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { Corpus } from "../../src/authoring/teach/corpus.ts";
import { Lesson } from "../../src/authoring/teach/lesson.ts";
import { findSettings } from "../../src/project/settings/file.ts";
import { embedderFor } from "../../src/services/embeddings/embed.ts";
import { ruleToTeach, turnsOf } from "../support/teaching.ts";

const [data = "", config] = process.argv.slice(2);
const [LABELS, AT_ONCE] = [40, 10];

function read(name: string) {
  const rows: string[][] = parse(readFileSync(join(data, name)), { from: 2 });
  return { turns: turnsOf(rows.map(([query]) => ({ query }))), intents: rows.map(([, intent]) => intent) };
}
const [log, unseen] = [read("test.csv"), read("train.csv")];
const { settings, folder } = findSettings(".", config);
const embed = embedderFor(settings.embeddings, { folder, language: "en", warn: console.error });
const everySeventh = [...new Set(log.intents)].sort().filter((_, at) => at % 7 === 0);

/** The word of an intent's name that picks its rows out best. */
function firstRule(intent: string) {
  const rules = intent.split("_").map((word) => ruleToTeach(`rule R\n  forbid query mentions "${word}"`));
  const scores = rules.map((rule) => scoreOf(rule, intent, log));
  return rules[scores.indexOf(Math.max(...scores))];
}

function scoreOf(rule, intent: string, { turns, intents }) {
  const caught = [...rule.catches(turns)];
  const right = caught.filter((isCaught, at) => isCaught && intents[at] === intent).length;
  return (2 * right) / (caught.filter(Boolean).length + intents.filter((each) => each === intent).length);
}

const corpora = { words: new Corpus(log.turns), embeddings: new Corpus(log.turns) };
const totals: Record<string, number> = {};
for (const intent of everySeventh) {
  const rule = firstRule(intent);
  await corpora.embeddings.embedFor(rule, embed);
  const figures = { "F1 of one word": scoreOf(rule, intent, unseen) };
  for (const [name, corpus] of Object.entries(corpora)) {
    const lesson = new Lesson(rule, corpus);
    const marks = new Map();
    for (let asked = 0; asked < LABELS; asked += AT_ONCE)
      for (const row of lesson.ask(marks, AT_ONCE))
        marks.set(row, { label: log.intents[row] === intent ? "FAIL" : "PASS" });
    figures[`F1 by ${name}`] = scoreOf(lesson.propose(marks)?.after ?? rule, intent, unseen);
  }
  console.log(
    intent,
    Object.values(figures)
      .map((figure) => figure.toFixed(2))
      .join(" "),
  );
  for (const [name, figure] of Object.entries(figures))
    totals[name] = (totals[name] ?? 0) + figure / everySeventh.length;
}
console.log(totals);
