// Numbers in English and Chinese words. Neither language's libraries tell a number from an idiom, or give offsets.

const CHINESE_DIGITS = new Map(
  ["零〇", "一壹", "二两兩贰貳", "三叁參", "四肆", "五伍", "六陆陸", "七柒", "八捌", "九玖"].flatMap(
    (forms, value) => [...forms].map((form) => [form, value] as const),
  ),
);

// biome-ignore format: a table
export const SCALES: Record<string, number> = {
  十: 10, 拾: 10, 百: 100, 佰: 100, 千: 1e3, 仟: 1e3, 万: 1e4, 萬: 1e4, 亿: 1e8, 億: 1e8,
  dozen: 12, hundred: 100, thousand: 1e3, million: 1e6, billion: 1e9, trillion: 1e12,
  k: 1e3, w: 1e4, m: 1e6, mn: 1e6, b: 1e9, bn: 1e9,
};

const SINGLE_WORDS: Record<string, number> = { 半: 0.5, 俩: 2, 倆: 2, 仨: 3 };

// biome-ignore format: counted from zero
const ONES = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"];
const TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];

const DIGIT = `[${[...CHINESE_DIGITS.keys()].join("")}]`;
/** 千 is no scale in a unit such as 千克. */
export const CHINESE_SCALE = "(?:[十拾百佰仟万萬亿億]|千(?![克米卡瓦焦帕]))";
const NUMERAL = `(?:${DIGIT}|${CHINESE_SCALE}|[几幾])`;
/** 俩片 is two tablets, but 我俩 and 伎俩 count nothing that follows. */
const COUNTING_WORD = "(?<![我你他她咱们們爷娘哥姐妻子女伎])[俩倆仨]";
export const CHINESE_NUMBER = `(?:[数數上](?=[十百千万萬]))?${NUMERAL}{1,24}(?:[点點]${DIGIT}{1,8}(?![十刻分])[万萬亿億]?)?|半|${COUNTING_WORD}`;

const DIGIT_WORD = `(?:${ONES.slice(1, 10).join("|")})\\b`;
const UNDER_100 = `(?:(?:${TENS.join("|")})\\b(?:[ -]${DIGIT_WORD})?|(?:${ONES.join("|")})\\b)`;
export const ENGLISH_SCALE = "(?:dozen|hundred|thousand|million|billion|trillion)";
const SCALED = `(?:[ -]${ENGLISH_SCALE}\\b){1,2}`;
export const ENGLISH_NUMBER = [
  `(?:a few|several|a couple(?: of)?)${SCALED}`,
  `${ENGLISH_SCALE}s(?: of ${ENGLISH_SCALE}s)?\\b`,
  `(?:half an?|a|${UNDER_100})${SCALED}(?:(?: and)? ${UNDER_100}${SCALED}){0,6}(?:(?: and)? ${UNDER_100})?`,
  `${UNDER_100}(?: and a half\\b| point(?: (?:zero\\b|${DIGIT_WORD})){1,8})?(?:${SCALED})?`,
  "half\\b",
].join("|");

/** Adds up figures and scales, such as 2, 千, 5, 百, 万. A scale multiplies all the smaller parts before it. */
function total(tokens: (number | { scale: number })[]): number {
  const parts: { value: number; scale: number }[] = [];
  for (const token of tokens) {
    if (typeof token === "number") {
      parts.push({ value: token, scale: 1 });
      continue;
    }
    const smaller = parts.splice(parts.findLastIndex(({ scale }) => scale >= token.scale) + 1);
    const count = smaller.length === 0 ? 1 : smaller.reduce((sum, { value }) => sum + value, 0);
    parts.push({ value: count * token.scale, scale: token.scale });
  }
  return parts.reduce((sum, { value }) => sum + value, 0);
}

/** Reads 六百, 三点五, 二〇二六 and 1万2千. Undefined for a rough figure, such as 几百 or 三四十. */
export function readChinese(numeral: string): number | undefined {
  if (numeral in SINGLE_WORDS) return SINGLE_WORDS[numeral];
  if (/[几幾数數上]/.test(numeral)) return undefined;
  const inDigits = [...numeral]
    .map((each) => CHINESE_DIGITS.get(each) ?? each.replace(/[点點]/, "."))
    .join("");
  if (/^[\d.]+$/.test(inDigits)) return Number(inDigits);
  if (!/\d/.test(numeral) && /(?<!\.\d*)[1-9]{2}/.test(inDigits)) return undefined;
  const written = inDigits.match(/[\d.]+|\S/g) ?? [];
  const tokens = written.map((each) => (each in SCALES ? { scale: SCALES[each] as number } : Number(each)));
  // A last digit counts in the next scale down: 三百五 is 350, while 三百零五 is 305.
  const [scale, last] = [SCALES[written.at(-2) ?? ""], written.at(-1) ?? ""];
  if (scale && /^\d$/.test(last)) tokens[tokens.length - 1] = (Number(last) * scale) / 10;
  return total(tokens);
}

/** Reads "two hundred and five", "half a million" and "1.5 billion". Undefined for "hundreds" or "a few dozen". */
export function readEnglish(phrase: string): number | undefined {
  const plain = phrase.toLowerCase();
  if (/few|several|couple|s\b/.test(plain)) return undefined;
  const words = plain
    .replace(/point((?: (?:zero|one|two|three|four|five|six|seven|eight|nine))+)/, (_, digits: string) => {
      return `.${digits
        .trim()
        .split(" ")
        .map((digit) => ONES.indexOf(digit))
        .join("")}`;
    })
    .split(/[\s-]+/)
    .filter((word) => !/^(?:a|an|and)$/.test(word));
  return total(
    words.map((word) => {
      if (word in SCALES) return { scale: SCALES[word] as number };
      if (word === "half") return 0.5;
      if (TENS.includes(word)) return 20 + 10 * TENS.indexOf(word);
      return ONES.includes(word) ? ONES.indexOf(word) : Number(word);
    }),
  );
}
