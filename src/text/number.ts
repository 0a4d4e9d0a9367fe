import type { DecimalSign } from "../model/decimal-sign.ts";
import { findNumbers } from "./numbers/find.ts";

const SIMPLE = /^-?\d+$/;
const BEFORE = /^(?<before>[-+−]?)(?:(?:US|HK|NT)?\p{Sc}|USD|EUR|GBP|RMB|CNY|人民币)? ?(?<after>[-−负]?)$/iu;
const AFTER = /^ ?(?:\p{Sc}|[元块塊]|块钱|[美欧港日]元|USD|EUR|GBP|RMB|CNY|yuan|dollars?|euros?)?$/iu;
const PLAIN = /^-?(?:0|[1-9]\d{0,2}(?:,\d{3}){1,4}|[1-9]\d{0,14})(?:\.\d{1,8})?$/;
const LONGEST_NUMBER = 120;

/** The number that a whole text is, with any currency: `12.5`, `1,200`, `¥600`, `3千元`, `$2k`. Other text is not guessed at. */
export function readNumber(written: string, decimalSign: DecimalSign = "."): number | undefined {
  if (SIMPLE.test(written)) return Number(written);
  const text = written
    .trim()
    .replace(/[！-～￥]/g, (wide) => wide.normalize("NFKC"))
    .replace(/^([-+]?)\./, "$10.");
  const [number, another] = text.length > LONGEST_NUMBER ? [] : findNumbers(text, decimalSign);
  if (!number?.value || another || !AFTER.test(text.slice(number.end))) return undefined;
  const signs = BEFORE.exec(text.slice(0, number.start))?.groups;
  if (!signs || (signs.before && signs.after)) return undefined;
  return Number(number.value) * (signs.after || /[-−]/.test(signs.before ?? "") ? -1 : 1);
}

/** Whether it can only be a number: it has no currency, and no leading zero as an id such as `007` has. */
export function isPlainNumber(text: string, decimalSign: DecimalSign = "."): boolean {
  return PLAIN.test(decimalSign === "." ? text : text.replace(/[.,]/g, (sign) => (sign === "." ? "," : ".")));
}

/** Whether it is a different number under each decimal sign, as `1.300` and `1,300` are. */
export function dependsOnDecimalSign(text: string): boolean {
  return /^\D{0,5}[1-9]\d{0,2}[.,]\d{3}\D{0,5}$/.test(text);
}
