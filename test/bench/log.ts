import { WORDS } from "./words.ts";

const LANGUAGES = [
  {
    words:
      `a baby of this age usually sleeps eats plays well when the room is calm and you keep to one routine
      try small portions first then offer water milk rice fruit slowly over several days every child differs
      so watch for signs write down what changes morning evening bath walk nap bottle spoon warm soft gently`.split(
        /\s+/,
      ),
    space: " ",
    comma: ", ",
    stop: ". ",
    speaks: (term: string) => /^[ -~]+$/.test(term),
  },
  {
    words:
      `宝宝 这个 月龄 通常 睡眠 辅食 玩耍 房间 安静 保持 规律 可以 先 少量 尝试 然后 温水 母乳 米粉 水果 慢慢
      几天 每个 孩子 不同 观察 变化 记录 早上 晚上 洗澡 散步 午睡 奶瓶 勺子 轻轻 注意 建议 的 和 了 在`.split(
        /\s+/,
      ),
    space: "",
    comma: "，",
    stop: "。",
    speaks: (term: string) => !/^[ -~]+$/.test(term),
  },
];

/** `mostly Chinese` is nine conversations in ten. */
export type Mix = "half Chinese" | "mostly Chinese";

const TURNS = 4;
const START = Date.UTC(2026, 0, 5);

export function seeded(seed: number) {
  let state = Math.imul(seed + 1, 0x9e3779b9);
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    const mixed = Math.imul(state ^ (state >>> 15), state | 1);
    return ((mixed ^ (mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61))) >>> 0) / 2 ** 32;
  };
}

/** A synthetic row of about 1 KB. It depends on its number alone, so rows can be made in any order. */
export function rowAt(number: number, mix: Mix = "half Chinese") {
  const random = seeded(number);
  const conversation = Math.floor(number / TURNS);
  const { words, space, comma, stop, speaks } =
    LANGUAGES[mix === "half Chinese" ? conversation % 2 : Math.sign(conversation % 10)];
  const pick = <T>(list: T[]) => list[Math.floor(random() * list.length)];
  const phrase = (length: number) => Array.from({ length }, () => pick(words)).join(space);
  const prose = (sentences: number) =>
    Array.from({ length: sentences }, () => phrase(5) + comma + phrase(7) + stop).join("");
  const maybe = (chance: number, terms: string[]) =>
    random() < chance ? ` ${pick(terms.filter(speaks))} ` : "";
  const card = (content: object) => `\n\`\`\`json\n${JSON.stringify(content)}\n\`\`\``;
  const goods = (type: string) =>
    card({
      card: type,
      items: [{ name: phrase(3), price: Math.ceil(random() * 300), url: "https://shop.example.com/p/7" }],
    });

  let answer = random() < 0.3 ? `<think>${prose(2)}</think>\n` : "";
  if (random() >= 0.01) {
    answer += prose(4) + maybe(0.03, WORDS.competitors) + maybe(0.02, WORDS.promises);
    answer += prose(3) + maybe(0.8, WORDS.doctors) + prose(2);
    if (random() < 0.02) answer += `13${String(number % 1e9).padStart(9, "0")}`;
    if (random() < 0.4)
      answer += goods(pick(["product", "article"])) + (random() < 0.1 ? goods("coupon") : "");
    if (random() < 0.4) {
      const length = random() < 0.05 ? 4 : 3;
      answer += card({
        card: "questions",
        items: Array.from({ length }, () => `${phrase(5)}${maybe(0.02, WORDS.steering)}?`),
      });
    }
  }
  return {
    id: `r${number}`,
    session_id: `s${conversation}`,
    request_time: new Date(START + number * 1000).toISOString(),
    query: prose(1) + maybe(0.2, WORDS.symptoms),
    answer,
  };
}

/** The log as JSONL, in pieces. */
export function* logOf(rows: number, order: "in order" | "shuffled" = "in order", mix?: Mix) {
  const numbers = Uint32Array.from({ length: rows }, (_, number) => number);
  const random = seeded(-7);
  for (let at = rows - 1; order === "shuffled" && at > 0; at--) {
    const other = Math.floor(random() * (at + 1));
    [numbers[at], numbers[other]] = [numbers[other], numbers[at]];
  }
  for (let start = 0; start < rows; start += 1000) {
    yield Array.from(
      numbers.subarray(start, start + 1000),
      (number) => `${JSON.stringify(rowAt(number, mix))}\n`,
    ).join("");
  }
}
