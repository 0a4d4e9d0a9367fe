import type { DecimalSign } from "../../model/decimal-sign.ts";
import { matchesAt, matchesIn } from "../matches-at.ts";
import { followsMinus } from "../mentions.ts";
import type { Stretch } from "../pattern.ts";
import {
  CHINESE_NUMBER,
  CHINESE_SCALE,
  ENGLISH_NUMBER,
  ENGLISH_SCALE,
  readChinese,
  readEnglish,
} from "./words.ts";

/** Its stretch takes in a scale (`3千`, `2k`) but no sign, currency or unit. */
export interface WrittenNumber extends Stretch {
  /** An exact decimal without a sign, such as `1500.5`. Undefined for a date, and for a rough figure such as 几百. */
  value: string | undefined;
  negative: boolean;
  /** A time of day is a `date` too. Words need a unit after them to be sure: 一 is a number in 一片, but not in 一并. */
  form: "digits" | "words" | "date";
}

const DATE = String.raw`\d{4}[-/年]\d\d?[-/月]\d\d?[日号]?|\d\d?:\d\d(?::\d\d)?`;
const CURRENCY_CODE = "usd|eur|gbp|rmb|cny";

const CURRENCY_AFTER = `(?:${CURRENCY_CODE}|dollars|euros|yuan|[元块€])`;
const NAMES_CURRENCY = new RegExp(`[$€£¥￥]|${CURRENCY_AFTER}`, "i");

function figures(sign: DecimalSign): string {
  const [point, mark] = sign === "." ? [String.raw`\.`, ","] : [",", String.raw`\.`];
  const grouped = (by: string): string => String.raw`\d{1,3}(?:${by}\d{3}){1,6}(?!\d)`;
  return [
    // With both signs in it, a number can be read in one way only.
    String.raw`${grouped(point)}${mark}\d{1,2}(?!\d)`,
    // Next to a currency, the other sign shows that the setting does not fit.
    String.raw`(?<=[$€£] ?)\d+${mark}\d\d?(?![\d.,]?\d)|\d+${mark}\d\d?(?= ?(?:€|eur))`,
    String.raw`(?:${grouped(mark)}|${grouped(String.raw`[\u00a0\u2009\u202f'’]`)}|\d+)(?:${point}\d+)?`,
  ].join("|");
}

function numberPattern(sign: DecimalSign): RegExp {
  const scale = [
    String.raw`[ \u00a0]?(?!十)${CHINESE_SCALE}{1,2}(?:\d{1,4}${CHINESE_SCALE}{1,2}){0,3}(?:\d{1,4}(?![\d.,/:-]?\d|[年月日号天个人次件岁]))?`,
    String.raw`(?:[ \u00a0-]${ENGLISH_SCALE}\b){1,2}`,
    // Without a currency, `m` is a metre and `w` a watt.
    String.raw`(?:k|bn|(?<=[$€£¥￥] ?[\d.,]{1,20}) ?(?:mn?|[kbw])| ?(?:mn?|[kbw])(?= ?${CURRENCY_AFTER}))\b`,
  ].join("|");
  // Digits that go on from a letter belong to a code, as in HAT136, but not in 2x500mg.
  const start = String.raw`(?=\d)(?:(?<![a-z\d_]|\d\.)|(?<=${CURRENCY_CODE}|\b[1-9]x))`;
  const digits = `${start}(?:(?<date>${DATE})|(?<figure>${figures(sign)})(?<scale>${scale})?)`;
  const words = String.raw`(?<chinese>${CHINESE_NUMBER})|\b(?<english>${ENGLISH_NUMBER})`;
  return new RegExp(String.raw`(?<=^|[\s$€£¥￥])(?<fraction>\.\d+)|${digits}|${words}`, "gi");
}

const PATTERNS = { ".": numberPattern("."), ",": numberPattern(",") };

/** Tried where a Chinese numeral starts. */
const IDIOM =
  /十分(?![钟鐘之])|十[足字全]|十万火急|[千万萬]+(?![元块塊]|\d)|百(?![元块塊])|一[定般些起直样樣下旦切致向律再边邊]|一[点點](?![五半钟鐘])|一一|一五一十|三七(?![二十])|五[官金]|四[肢周处]|零[食售件钱]|[七八]{2}糟|[拾佰仟陆陸參伍肆](?![\u4e00-\u9fff]?[拾佰仟万萬元])|[几幾](?![十百千万萬])|(?<=[统統唯之周期拜])[一二三四五六](?![十百千万天次片粒])/y;
const RANGE_SIGN = /^ ?(?:[-–~～到至]|to) ?$/;

/** Every number in a text, in digits or in English or Chinese words. The text may be as written or normalized. */
export function findNumbers(written: string, decimalSign: DecimalSign = "."): WrittenNumber[] {
  const text = written.replace(/[０-９．‐‑−]/g, (wide) =>
    wide < "０" && wide !== "．" ? "-" : wide.normalize("NFKC"),
  );
  const numbers: WrittenNumber[] = [];
  for (const { 0: found, index: start, groups = {} } of matchesIn(PATTERNS[decimalSign], text)) {
    const { date, figure, scale, fraction, chinese, english } = groups;
    const add = (
      form: WrittenNumber["form"],
      value: string | undefined,
      from = start,
      length = found.length,
    ): void => {
      const negative = form === "digits" ? followsMinus(text, from) : text[from - 1] === "负";
      numbers.push({ start: from, end: from + length, value, negative, form });
    };
    if (date) add("date", undefined);
    else if (fraction) add("digits", plainDecimal(fraction, "."));
    else if (english) add("words", decimalOf(readEnglish(english)));
    else if (figure) {
      const plain = plainDecimal(figure, decimalSign);
      // `4K` is a screen.
      if (
        !plain ||
        !scale ||
        (/^[248]K$/.test(found) && !NAMES_CURRENCY.test(text.slice(Math.max(0, start - 1), start + 10)))
      ) {
        add("digits", plain, start, figure.length);
        continue;
      }
      shareScale(numbers.at(-1), { start, plain, scale }, text);
      add("digits", scaled(plain, scale));
    } else if (chinese && !matchesAt(IDIOM, text, start)) {
      const value = readChinese(chinese);
      // 两三 is a range, as 2-3 is.
      if (chinese.length === 2 && !/[十百千万萬亿億零〇]/.test(chinese) && value !== undefined) {
        for (const at of [0, 1]) add("words", decimalOf(readChinese(chinese.charAt(at))), start + at, 1);
      } else add("words", decimalOf(value));
    }
  }
  return numbers;
}

/** Undefined where the only sign in it is neither the decimal sign nor a mark of thousands. */
function plainDecimal(figure: string, sign: DecimalSign): string | undefined {
  const hasBoth = figure.includes(".") && figure.includes(",");
  const point = hasBoth ? Math.max(figure.lastIndexOf("."), figure.lastIndexOf(",")) : figure.indexOf(sign);
  if (point === -1 && /[.,]\d\d?$/.test(figure)) return undefined;
  const whole = (point === -1 ? figure : figure.slice(0, point)).replace(/\D/g, "").replace(/^0+/, "") || "0";
  const fraction = point === -1 ? undefined : /^\d*[1-9]/.exec(figure.slice(point + 1))?.[0];
  return fraction ? `${whole}.${fraction}` : whole;
}

function scaled(plain: string, scale: string): string | undefined {
  return decimalOf(
    /[a-z]/i.test(scale) ? readEnglish(`${plain} ${scale}`) : readChinese(plain + scale.trim()),
  );
}

/** Rounded, because 1.1 × 10,000 is a little over 11,000 in binary. */
function decimalOf(number: number | undefined): string | undefined {
  return number === undefined || !(number < 1e21) ? undefined : String(Number(number.toPrecision(15)));
}

/** In `3-5万`, the lower end is 3万. */
function shareScale(
  lower: WrittenNumber | undefined,
  upper: { start: number; plain: string; scale: string },
  text: string,
): void {
  if (lower?.form !== "digits" || !lower.value || Number(lower.value) > Number(upper.plain)) return;
  if (RANGE_SIGN.test(text.slice(lower.end, upper.start))) lower.value = scaled(lower.value, upper.scale);
}
