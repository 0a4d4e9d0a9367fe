// Run folder 1 stored a finding's reason as finished sentences. This is the one place that reads them back into
// messages, so that an old run can be shown in either language. What it does not recognise stays as text.

import { reasons } from "../../messages/findings/reasons.ts";
import { rowParts, unknowns } from "../../messages/findings/unknowns.ts";
import { say } from "../../messages/say.ts";
import type { Message, Reasoned, Wording } from "../../model/message.ts";
import type { Rule } from "../../model/ruleset.ts";

const PARTS = ["reference", "cards", "questions", "calls", "results", "tools", "expected calls"] as const;

const FIXED: Message[] = [
  ...(["none", "notJson", "noAnswer", "truncated", "error", "leaked", "broken", "noSource"] as const).map(
    (name) => reasons[name](),
  ),
  reasons.notAsked(),
  reasons.judgeSawPart(),
  reasons.labelled(),
  unknowns.date(),
  unknowns.not_a_number(),
  unknowns.broken(),
  ...[...PARTS, "the conversation's end" as const].flatMap((name) => [
    unknowns.missing_source({ source: rowParts[name]() }),
    reasons.didNotArise({ part: rowParts[name]() }),
  ]),
];

const PATH = String.raw`(?<path>[\w.[\]\p{L}-]+?)`;
const placeOf = (path = ""): Message => reasons.place({ path });

/** The release's sentences that hold data, in English and in Chinese. */
const TEMPLATES: [en: string, zh: string, make: (found: Record<string, string | undefined>) => Message][] = [
  [
    `Found “(?<words>.*?)” in ${PATH}\\.(?= |$)`,
    `在 ${PATH} 中发现“(?<words>.*?)”。`,
    ({ words = "", path }) => reasons.found({ words, place: placeOf(path) }),
  ],
  [
    "Not found: “(?<terms>.*?)”\\.",
    "没有找到“(?<terms>.*?)”。",
    ({ terms = "" }) => reasons.notFound({ terms: terms.split(/”(?:, |、)“/) }),
  ],
  [
    "The count is (?<count>\\d+)\\.",
    "实际数量为 (?<count>\\d+)。",
    ({ count }) => reasons.count({ count: Number(count) }),
  ],
  [`${PATH} is missing\\.`, `缺少 ${PATH}。`, ({ path }) => reasons.absent({ place: placeOf(path) })],
  [
    `The same is in ${PATH}\\.(?= |$)`,
    `与 ${PATH} 相同。`,
    ({ path }) => reasons.cameBefore({ place: placeOf(path) }),
  ],
  [
    'The log does not show column "(?<name>.*)"\\.',
    "日志里没有“(?<name>.*)”列。",
    ({ name = "" }) => unknowns.missing_source({ source: rowParts.column({ name }) }),
  ],
];

const PATTERNS = TEMPLATES.flatMap(([en, zh, make]) =>
  [en, zh].map((source) => ({ pattern: new RegExp(`^${source}`, "su"), make })),
);

/** Gives the function that adds `messages` to a reason which a run of these rules stored. */
export function reasonUpgrader(rules: Rule[]): (stored: Reasoned) => void {
  const restated = rules
    .flatMap(({ checks }) => checks)
    .map(({ kind, condition }) =>
      (kind === "require" ? reasons.required : reasons.forbidden)({ condition: condition.source }),
    );
  const known = [...restated, ...FIXED]
    .flatMap((message) =>
      (["en", "zh"] as const).map((language) => ({ text: say(message, language), message })),
    )
    .sort((a, b) => b.text.length - a.text.length);

  function sentenceOpening(text: string): { length: number; sentence: Wording } {
    const exact = known.find((each) => text.startsWith(each.text));
    if (exact) return { length: exact.text.length, sentence: exact.message };
    for (const { pattern, make } of PATTERNS) {
      const found = pattern.exec(text);
      if (found) return { length: found[0].length, sentence: make(found.groups ?? {}) };
    }
    const length = Math.min(
      ...known.map((each) => text.indexOf(each.text)).filter((at) => at > 0),
      text.length,
    );
    return { length, sentence: text.slice(0, length).trimEnd() };
  }

  return (stored) => {
    const messages: Wording[] = [];
    for (let rest = stored.reason; rest !== ""; ) {
      const { length, sentence } = sentenceOpening(rest);
      messages.push(sentence);
      rest = rest.slice(length).trimStart();
    }
    if (messages.some((each) => typeof each !== "string")) stored.messages = messages;
  };
}
