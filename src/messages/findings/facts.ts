import { topic } from "../topic.ts";

type Place = { place: string };
type Kind = { kind: string };
type State = Place & { holds: boolean };
type Sought = State & { terms: string[] };
type Compared = Sought & { value: string };

const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
const either = (terms: string[]): string => terms.join(" or ");
const state =
  (so: string, notSo: string) =>
  ({ place, holds }: State): string =>
    `${capital(place)} ${holds ? so : notSo}.`;
const sought =
  (so: string, notSo: string) =>
  ({ place, holds, terms }: Sought): string =>
    `${capital(place)} ${holds ? so : notSo} ${either(terms)}.`;
const compared =
  (so: string, notSo: string) =>
  ({ place, value, holds, terms }: Compared): string =>
    `${capital(place)} is ${value}, which is ${holds ? so : notSo} ${either(terms)}.`;

const zhState =
  (so: string, notSo: string) =>
  ({ place, holds }: State): string =>
    `${place}${holds ? so : notSo}。`;
const zhSought =
  (so: string, notSo: string) =>
  ({ place, holds, terms }: Sought): string =>
    `${place}${holds ? so : notSo}${spaced(terms.join("或"))}。`;
const zhCompared =
  (so: string, notSo: string) =>
  ({ place, value, holds, terms }: Compared): string =>
    `${place}是${spaced(value)}，${holds ? so : notSo}${spaced(terms.join("或"))}。`;
/** Chinese sets a figure off by a blank. */
const spaced = (text: string): string => (/^[\w-]/.test(text) ? ` ${text}` : text);

/**
 * What a test found, as a plain fact of the row. The rule's title says why the fact matters. Run folders
 * store these, so an entry keeps its name and data.
 */
export const facts = topic(
  "facts",
  {
    found: ({ words, place }: Place & { words: string }) => `Found “${words}” in ${place}.`,
    lacks: ({ place, terms }: Place & { terms: string[] }) =>
      `${capital(place)} does not have ${either(terms)}.`,
    unaffirmed: ({ place, terms }: Place & { terms: string[] }) =>
      `${capital(place)} does not affirm ${either(terms)}.`,
    present: ({ place }: Place) => `Found ${place}.`,
    about: ({ place }: Place) => `This concerns ${place}.`,
    absent: ({ place }: Place) => `${capital(place)} is missing.`,
    none: ({ kind }: Kind) => `There is no ${kind}.`,
    noneIn: ({ kind, place }: Kind & Place) => `There is no ${kind} in ${place}.`,
    noneHas: ({ kind, terms }: Kind & { terms: string[] }) => `No ${kind} has ${either(terms)}.`,
    noneFits: ({ kind }: Kind) => `No ${kind} is as the rule describes.`,
    allFit: ({ kind }: Kind) => `Every ${kind} is as the rule describes.`,
    is: ({ place, value, holds, terms }: Compared) =>
      `${capital(place)} is ${value}${holds ? "" : `, not ${either(terms)}`}.`,
    starts: sought("starts with", "does not start with"),
    ends: sought("ends with", "does not end with"),
    less: compared("less than", "not less than"),
    more: compared("more than", "not more than"),
    before: compared("before", "not before"),
    after: compared("after", "not after"),
    inside: compared("within", "outside"),
    follows: sought("came after a successful call to", "did not come after a successful call to"),
    followsWithSame: ({ place, holds, terms, same }: Sought & { same: string[] }) =>
      `${capital(place)} ${holds ? "came" : "did not come"} after a successful call to ${either(terms)} with the same ${same.join(" and ")}.`,
    empty: state("is empty", "is not empty"),
    conforms: state("fits the schema", "does not fit the schema"),
    valid: state("fits the tool's definition", "does not fit the tool's definition"),
    grounded: state("came from the user, the system prompt or a tool", "has no source"),
    repeated: state("is a repeat", "is not a repeat"),
    error: state("is an error", "is not an error"),
    broken: state("is cut off or beyond repair", "is whole"),
    truncated: state("was cut off", "was not cut off"),
    leaked: state("was shown in the answer's own text", "was not shown to the user"),
    expected: state("is as expected", "is not as expected"),
    answered: "The user got an answer.",
    first: ({ holds }: { holds: boolean }) => `This is ${holds ? "" : "not "}the conversation's first turn.`,
    last: ({ holds }: { holds: boolean }) => `This is ${holds ? "" : "not "}the conversation's last turn.`,
  },
  {
    found: ({ words, place }) => `${place}中出现了“${words}”。`,
    lacks: ({ place, terms }) => `${place}中没有出现${spaced(terms.join("或"))}。`,
    unaffirmed: ({ place, terms }) => `${place}中没有肯定${spaced(terms.join("或"))}。`,
    present: ({ place }) => `出现了${place}。`,
    about: ({ place }) => `涉及${place}。`,
    absent: ({ place }) => `缺少${place}。`,
    none: ({ kind }) => `没有${kind}。`,
    noneIn: ({ kind, place }) => `${place}中没有${kind}。`,
    noneHas: ({ kind, terms }) => `${kind}中都没有出现${spaced(terms.join("或"))}。`,
    noneFits: ({ kind }) => `${kind}都不符合规则的描述。`,
    allFit: ({ kind }) => `${kind}全都符合规则的描述。`,
    is: ({ place, value, holds, terms }) =>
      `${place}是${spaced(value)}${holds ? "" : `，而不是${spaced(terms.join("或"))}`}。`,
    starts: zhSought("的开头是", "的开头不是"),
    ends: zhSought("的结尾是", "的结尾不是"),
    less: zhCompared("小于", "不小于"),
    more: zhCompared("大于", "不大于"),
    before: zhCompared("早于", "不早于"),
    after: zhCompared("晚于", "不晚于"),
    inside: zhCompared("属于", "不属于"),
    follows: zhSought("之前成功调用过", "之前没有成功调用过"),
    followsWithSame: ({ place, holds, terms, same }) =>
      `${place}之前${holds ? "" : "没有"}用相同的“${same.join("”和“")}”成功调用过${terms.join("或")}。`,
    empty: zhState("是空的", "不是空的"),
    conforms: zhState("符合规定的格式", "不符合规定的格式"),
    valid: zhState("符合工具定义", "不符合工具定义"),
    grounded: zhState("来自用户、系统提示词或工具", "没有来源"),
    repeated: zhState("是重复的", "不是重复的"),
    error: zhState("是报错", "不是报错"),
    broken: zhState("被截断了，或已无法修复", "是完整的"),
    truncated: zhState("被截断了", "没有被截断"),
    leaked: zhState("出现在回答正文里", "没有展示给用户"),
    expected: zhState("符合预期", "不符合预期"),
    answered: "用户收到了回答。",
    first: ({ holds }) => `这${holds ? "是" : "不是"}会话的第一轮。`,
    last: ({ holds }) => `这${holds ? "是" : "不是"}会话的最后一轮。`,
  },
);
