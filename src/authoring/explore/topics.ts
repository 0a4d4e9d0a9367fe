import { excerpt } from "../../text/printable.ts";
import { isChinese } from "../../text/whole-words.ts";
import { NO_GROUP } from "./communities.ts";
import type { LogTopic, OfferedIntent, ShownRow } from "./exploration.ts";
import { coveringPhrases, type KeyPhrase, KeyPhrases, namingPhrases } from "./key-phrases.ts";
import type { Offers } from "./offers.ts";
import { inQuery } from "./probes.ts";
import { MOST_EXAMPLES } from "./shown-row.ts";
import { TopicModel } from "./topic-model.ts";

/** One question, with all the rows that ask it. */
export interface Question {
  text: string;
  rows: number[];
}

export interface SampledQuestion extends Question {
  shown: ShownRow;
}

export interface FoundTopic extends Pick<LogTopic, "name" | "examples" | "intent"> {
  rows: number[];
}

export interface TopicOptions {
  /** How many topics to look for. */
  count?: number | undefined;
  /** One for each question of the sample. */
  embeddings?: Float32Array[] | undefined;
  offers: Offers;
  /** The name of the topic that gathers the thanks. */
  thanks: string;
}

/** A topic's questions in the sample, and the rows of all its questions. */
interface Group {
  members: number[];
  rows: number[][];
}

const MOST_BY_DEFAULT = 60;
/** An intent that finds less of its topic is not offered. */
const LEAST_RECALL = 0.4;

/** The topics are found in `sample`. Each of the `others` is then placed in the nearest. */
export function findTopics(
  sample: SampledQuestion[],
  others: Question[],
  {
    count = Math.min(MOST_BY_DEFAULT, Math.ceil(Math.sqrt(sample.length))),
    embeddings,
    offers,
    thanks,
  }: TopicOptions,
): { topics: FoundTopic[]; withoutTopic: number[] } {
  const texts = sample.map(({ text }) => text);
  const model = new TopicModel(texts, count, embeddings);
  const groups = Array.from({ length: model.count }, (): Group => ({ members: [], rows: [] }));
  const withoutTopic: number[][] = [];
  for (const [at, { text, rows }] of sample.entries()) {
    let group = groups[model.topics[at] ?? NO_GROUP];
    // A question that is like no other is a topic of its own if it is asked often.
    if (!group && rows.length > 2 && groups.length < count && /\p{L}/u.test(text)) {
      group = { members: [], rows: [] };
      groups.push(group);
    }
    group?.members.push(at);
    (group?.rows ?? withoutTopic).push(rows);
  }
  for (const { text, rows } of others) (groups[model.place(text)]?.rows ?? withoutTopic).push(rows);

  const keyPhrases = new KeyPhrases(texts);
  // People thank in many ways, which would else fill the top of the list.
  const thanking = groups.filter(
    ({ members }) => members.filter((at) => onlyThanks(texts[at] as string)).length > 0.5 * members.length,
  );
  const allThanks = {
    members: thanking.flatMap(({ members }) => members),
    rows: thanking.flatMap(({ rows }) => rows),
  };
  const topics = [
    ...groups.filter((group) => !thanking.includes(group)),
    ...(thanking.length > 0 ? [allThanks] : []),
  ]
    .map(({ members, rows }) => ({ members, rows: inOrder(rows) }))
    .sort((a, b) => b.rows.length - a.rows.length)
    .map(({ members, rows }) => {
      const typical = members.toSorted((a, b) => model.typicality(b) - model.typicality(a));
      const examples = typical.slice(0, MOST_EXAMPLES).map((at) => (sample[at] as SampledQuestion).shown);
      if (members === allThanks.members) return { name: thanks, rows, examples, intent: null };
      const phrases = keyPhrases.of(members);
      const naming = namingPhrases(phrases, members.length);
      const name =
        naming.join(naming.some(isChinese) ? "、" : ", ") || `“${excerpt(examples[0]?.query ?? "", 40)}”`;
      return { name, rows, examples, intent: intentFor(name, phrases, members.length, offers) };
    });
  return { topics, withoutTopic: inOrder(withoutTopic) };
}

function inOrder(rows: number[][]): number[] {
  return rows.flat().sort((a, b) => a - b);
}

function intentFor(name: string, phrases: KeyPhrase[], size: number, offers: Offers): OfferedIntent | null {
  const terms = coveringPhrases(phrases, size);
  if (terms.length === 0) return null;
  const found = (side: "inside" | "outside"): number =>
    new Set(phrases.flatMap((phrase) => (terms.includes(phrase.text) ? phrase[side] : []))).size;
  if (found("inside") < LEAST_RECALL * size) return null;
  const words = (terms[0] ?? "").toUpperCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  // The prefix keeps a name from being a keyword, which it would hide.
  const id = `${isChinese(words[0] ?? "") ? "关于" : "ABOUT_"}${words.join("_")}`;
  return {
    text: offers.intent(id, name, inQuery(terms)),
    recall: found("inside") / size,
    precision: found("inside") / (found("inside") + found("outside")),
  };
}

/** Whether a message gives thanks and asks nothing. */
function onlyThanks(text: string): boolean {
  return /\bthank|谢谢|感谢|多谢|謝謝|感謝/i.test(text) && !/[?？吗嗎]/.test(text);
}
