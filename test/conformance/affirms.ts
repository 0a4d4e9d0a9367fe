// How often `affirms` agrees with model-labelled occurrences, in English and in Chinese.
// Usage: npx tsx test/conformance/affirms.ts FOLDER [tuning|held-out] [--draw|--errors]
// FOLDER holds airline/conversations.jsonl, banking77/{test,train}.csv, medical-zh/turns.jsonl and crosswoz/turns.jsonl.
// --draw prints the held-out sample for labelling, without the tool's answers.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { Assertions } from "../../src/text/assertion/assertions.ts";
import { lexiconOf } from "../../src/text/assertion/lexicon.ts";
import { findSentences } from "../../src/text/pieces/sentences.ts";

const [folder, part = "held-out", mode] = process.argv.slice(2);
if (!folder) throw new Error("Name the folder that holds the data sets.");
const read = (name) => readFileSync(join(folder, name), "utf8");
const lines = (name) =>
  read(name)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const lotOf = (key) => createHash("sha256").update(key).digest("hex");
const turns = (name) =>
  lines(`${name}/turns.jsonl`).flatMap((row, at) =>
    ["query", "answer"].map((side) => ({ id: `${at + 1}/${side}`, group: row.session_id, text: row[side] })),
  );

const SOURCES = {
  airline: {
    language: "en",
    size: 120,
    terms:
      /\b(?:refund(?:ed)?|cancel(?:l?ed)?|insurance|compensation|upgraded?|delayed|eligible|fees?|modified|certificate|changed|baggage|voucher|available)\b/gi,
    texts: lines("airline/conversations.jsonl").flatMap(({ id, messages }) =>
      messages.flatMap(({ role, content }, at) =>
        content && /user|assistant/.test(role) ? { id: `${id}/${at}`, text: content } : [],
      ),
    ),
  },
  banking77: {
    language: "en",
    size: 120,
    terms:
      /\b(?:refund|cancel|fees?|charged|declined|stolen|lost|pending|blocked|received|arrived|working|accepted)\b/gi,
    texts: ["test", "train"].flatMap((file) =>
      parse(read(`banking77/${file}.csv`), { from: 2 }).map(([text], at) => ({
        id: `${file}/${at + 1}`,
        text,
      })),
    ),
  },
  "medical-zh": {
    language: "zh",
    size: 180,
    terms:
      /发烧|发热|咳嗽|疼痛|出血|过敏|感染|腹泻|呕吐|头晕|胸闷|怀孕|手术|抗生素|副作用|复发|癌症|饮酒|辛辣/g,
    texts: turns("medical-zh"),
  },
  crosswoz: {
    language: "zh",
    size: 60,
    terms: /叫醒服务|健身房|停车|接机|洗衣|吹风机|行李寄存|免费|会议室/g,
    texts: turns("crosswoz"),
  },
};
/** Most occurrences are plainly affirmed. So two thirds are drawn from sentences with one of these signs. */
const MAY_BE_HARD = /[不没无未如若吗否免?？]|\b(?:no|not|if|without|cannot|unable)\b|n['’]t/i;

const labelsOf = (name) =>
  parse(readFileSync(new URL(`affirms-${name}.csv`, import.meta.url)), { columns: true });

/** The held-out sample. It has half of the Chinese conversations to itself, and no English text that was tuned on. */
function draw(name, { terms, texts, size }) {
  const tunedOn = new Set(labelsOf("tuning").flatMap(({ source, row }) => (source === name ? row : [])));
  const seen = texts.flatMap(({ id, group, text }) => (tunedOn.has(id) && !group ? text : [])).join("\n");
  const all = texts
    .filter(({ group }) => !group || lotOf(group) >= "8")
    .flatMap(({ id, text }) =>
      findSentences(text).flatMap(({ start, end }) =>
        [...text.slice(start, end).matchAll(terms)].map(({ 0: term, index }) => ({
          key: `${id},${start + index},${start + index + term.length}`,
          sentence: text.slice(start, end),
          shown: `${text.slice(start, start + index)}【${term}】${text.slice(start + index + term.length, end)}`,
        })),
      ),
    );
  const distinct = [
    ...new Map(
      all
        .filter(({ sentence }) => !seen.includes(sentence))
        .map((each) => [each.shown, { ...each, lot: lotOf(each.key) }]),
    ).values(),
  ];
  distinct.sort((a, b) => (a.lot < b.lot ? -1 : 1));
  const hard = distinct.filter(({ sentence }) => MAY_BE_HARD.test(sentence)).slice(0, (size * 2) / 3);
  return [...hard, ...distinct.filter(({ sentence }) => !MAY_BE_HARD.test(sentence))].slice(0, size);
}

function measure(language) {
  const lexicon = lexiconOf();
  const counts = { affirmed: 0, missed: 0, notAffirmed: 0, falseAlarms: 0 };
  for (const { source, row, start, end, affirmed } of labelsOf(part)) {
    if (SOURCES[source].language !== language) continue;
    const { text } = SOURCES[source].texts.find(({ id }) => id === row);
    const cue = new Assertions(text, lexicon).cueAgainst({ start: Number(start), end: Number(end) });
    counts[affirmed === "1" ? "affirmed" : "notAffirmed"]++;
    if ((affirmed === "1") === !cue) continue;
    counts[cue ? "missed" : "falseAlarms"]++;
    const around = `${text.slice(Math.max(0, start - 60), start)}【${text.slice(start, end)}】${text.slice(end, Number(end) + 30)}`;
    if (mode === "--errors")
      console.log(cue ? `(${text.slice(cue.start, cue.end)})` : "(no cue)", JSON.stringify(around));
  }
  const balanced = 1 - (counts.missed / counts.affirmed + counts.falseAlarms / counts.notAffirmed) / 2;
  console.log(JSON.stringify({ language, part, ...counts, balancedAccuracy: Number(balanced.toFixed(3)) }));
}

if (mode === "--draw") {
  for (const [name, source] of Object.entries(SOURCES))
    for (const { key, shown } of draw(name, source)) console.log(`${name},${key}\t${shown}`);
} else for (const language of ["en", "zh"]) measure(language);
