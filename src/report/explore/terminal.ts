import {
  type Exploration,
  isUntouched,
  type Observation,
  type RowGroup,
  typicalQuestion,
} from "../../authoring/explore/exploration.ts";
import { EXPLORE_WORDS } from "../../messages/authoring/explore-words.ts";
import { whole } from "../../messages/phrasing.ts";
import { share } from "../numbers.ts";
import { fit, pad, painter, widest, wrap } from "../terminal/layout.ts";
import type { TerminalOptions } from "../terminal.ts";

const SHARE_WIDTH = 7;

/** With a ruleset, what it leaves untouched comes first. */
export function renderExploration(
  { rows, topics, withoutTopic, sayings, oddities }: Exploration,
  { language, width, color }: TerminalOptions,
  mostTopics: number,
): string {
  const words = EXPLORE_WORDS[language];
  const paint = painter(color);
  const countWidth = whole(rows).length + 2;
  const indent = " ".repeat(countWidth + SHARE_WIDTH + 2);
  const room = Math.max(20, width - indent.length);

  function entry(group: RowGroup, name: string, details: string[]): string[] {
    const figures =
      pad(whole(group.size), countWidth, "start") + pad(share(group.size, rows), SHARE_WIDTH, "start");
    const mark = isUntouched(group) ? `  [${words.untouched}]` : "";
    return [
      `${figures}  ${fit(name, room - widest([mark]))}${paint("yellow", mark)}`,
      ...details.filter(Boolean).map((detail) => indent + paint("dim", fit(detail, room))),
    ];
  }
  function observationEntry(observation: Observation): string[] {
    const { kind, name, commonest, examples } = observation;
    if (kind === "canned") return entry(observation, `“${name}”`, []);
    const counts = commonest.slice(0, 5).map(({ text, rows }) => `${text} ×${whole(rows)}`);
    const first = examples
      .slice(0, 1)
      .map(({ rowId, query, evidence }) => `${rowId}  ${nearMatch(evidence) || query}`);
    return entry(observation, name, [counts.join("  "), ...first]);
  }
  const section = (heading: string, lines: string[]): string[] => [
    paint("bold", heading),
    ...(lines.length > 0 ? lines : [`  ${words.nothing}`]),
  ];

  const ordered = untouchedFirst(topics);
  const rest = ordered.slice(mostTopics);
  const observations = [...sayings, ...oddities];
  const hasRules = [...topics, ...observations].some(({ touched }) => touched !== undefined);
  const notes = [
    rest.length > 0 &&
      words.moreTopics(
        rest.length,
        rest.reduce((total, { size }) => total + size, 0),
      ),
    withoutTopic.length > 0 && words.withoutTopic(withoutTopic.length),
  ];
  const closing = hasRules
    ? words.untouchedNote(topics.filter(isUntouched).length, observations.filter(isUntouched).length)
    : words.noVerdicts;
  const blocks = [
    [words.size(rows, topics.length)],
    section(words.topics, [
      ...ordered.slice(0, mostTopics).flatMap((topic) => entry(topic, topic.name, [typicalQuestion(topic)])),
      ...notes.flatMap((note) => (note ? `  ${note}` : [])),
    ]),
    section(words.sayings, untouchedFirst(sayings).flatMap(observationEntry)),
    section(words.oddities, untouchedFirst(oddities).flatMap(observationEntry)),
    wrap(closing, width),
  ];
  return `${blocks.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}

function untouchedFirst<Group extends RowGroup>(groups: Group[]): Group[] {
  return groups.toSorted((a, b) => Number(isUntouched(b)) - Number(isUntouched(a)));
}

/** A quote from shortly before its match, which the line's end would else cut off. */
function nearMatch({ quote = "", startInQuote = 0 }: { quote?: string; startInQuote?: number } = {}): string {
  return startInQuote > 24 ? `…${quote.slice(startInQuote - 16)}` : quote;
}
