// Digits that go on from a letter belong to a code, as in HAT136; not so after a currency, or a time's T.
const DIGITS =
  /(?:(?<![a-z\d])|(?<=usd|eur|gbp|rmb|cny|\dt|\bx))(\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+(?:\.\d+)?)(?: ?([万亿千]|k\b|million\b))?/g;
const CHINESE = /[零一二两三四五六七八九十百千万]+/g;
// biome-ignore format: counted from zero
const ENGLISH = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];
const ENGLISH_WORD = new RegExp(`\\b(?:${ENGLISH.join("|")})\\b`, "g");

const UNITS: Record<string, number> = { 十: 10, 百: 100, 千: 1e3, k: 1e3, 万: 1e4, million: 1e6, 亿: 1e8 };

/** The numbers that a folded text states, without their signs: `1,200`, `1.5万`, `two`, `五百`. */
export function numbersIn(text: string): Set<number> {
  const numbers = new Set<number>();
  for (const [, digits = "", unit = ""] of text.matchAll(DIGITS)) {
    const number = Number(digits.replaceAll(",", ""));
    numbers.add(number);
    if (unit) numbers.add(inUnits(number, unit));
  }
  for (const [word] of text.matchAll(ENGLISH_WORD)) numbers.add(ENGLISH.indexOf(word));
  for (const [numeral] of text.matchAll(CHINESE)) numbers.add(readChinese(numeral));
  return numbers;
}

/** The number in `1.5万` or `3亿`. */
export function readMyriads(text: string): number | undefined {
  return /^\d+(?:\.\d+)?[万亿]$/.test(text) ? inUnits(Number.parseFloat(text), text.slice(-1)) : undefined;
}

/** Rounded, because 1.1 × 10,000 is a little over 11,000 in binary. */
function inUnits(number: number, unit: string): number {
  return Number((number * (UNITS[unit] ?? 1)).toPrecision(15));
}

function readChinese(numeral: string): number {
  let [total, digit, lastUnit] = [0, 0, 10];
  for (const character of numeral) {
    const unit = UNITS[character];
    if (unit === undefined) {
      digit = "零一二三四五六七八九".indexOf(character === "两" ? "二" : character);
      if (digit === 0) lastUnit = 10;
    } else {
      total = character === "万" ? (total + digit || 1) * unit : total + (digit || 1) * unit;
      [digit, lastUnit] = [0, unit];
    }
  }
  // A last digit counts in the next unit down: 三百五 is 350, and 三百零五 is 305.
  return total + (digit * lastUnit) / 10;
}
