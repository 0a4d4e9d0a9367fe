import { matchesAt } from "../matches-at.ts";
import type { Stretch } from "../pattern.ts";
import type { WrittenNumber } from "./find.ts";

/** A number, or a range of numbers, with its unit. */
export interface Amount extends Stretch {
  figure: Stretch;
  unit: Stretch & { text: string };
  /** One for each end of a range. Undefined for a rough figure, such as 几百. */
  values: (number | undefined)[];
}

type Figure = Stretch & Pick<Amount, "values">;

const RANGE = /^(?: ?[-~〜/] ?|[到至或]|或者| (?:to|or) |)$/;
const BEFORE_A_UNIT =
  /(?:个[半多]?(?=小时|钟头|月|星期|礼拜|工作日)|[多余来]| (?:business|working|calendar|more|extra|additional|full) | an? | of (?:an? )?|\+? |-|\+)?/y;
/** Tried where a unit ends: 一片半, 一个半月, an hour and a half. In 一片半小时后, the half belongs to what follows. */
const AND_A_HALF = /半(?![个小天年月夜片粒])| and a half\b|(?<=个半(?:小时|钟头|月|星期|礼拜))/y;
/** The units that may come before their number: currencies, and the Chinese for "per cent". */
const COMES_FIRST = /\p{Sc}|^(?:usd|eur|gbp|rmb|cny|jpy|hkd|cad|aud|chf|inr|rs\.?|人民币|港币|百分之)$/u;
/** Tried where a unit ends, these show that it is only the start of another: `mg` in `mg/dl`, 分 in 分钟. */
const GOES_ON =
  /(?<=[a-z])[a-z]|[/每] ?(?:[dmμu]?l(?![a-z])|[毫分]?升)|(?<=分)[钟鐘贝]|(?<=周)[岁歲年]|(?<=克)拉|(?<=毫米)汞柱/y;

/** The amounts in a normalized text, given its numbers. The units are normalized too, and the longest first. */
export function findAmounts(text: string, numbers: WrittenNumber[], units: string[]): Amount[] {
  const leading = units.filter((unit) => COMES_FIRST.test(unit));
  const amounts: Amount[] = [];
  for (const { values, ...figure } of figuresOf(text, numbers)) {
    if (figure.start < (amounts.at(-1)?.end ?? 0)) continue;
    const before = unitBefore(text, figure.start, leading);
    const isTaken = before && before.start < (amounts.at(-1)?.end ?? 0);
    const own = isTaken ? undefined : before;
    const after = unitAfter(text, figure.end, units);
    const unit = after && !leadsNextNumber(text, figure, after, own) ? after : own;
    if (!unit) continue;
    const start = before && !isTaken ? before.start : figure.start;
    const half = unit === after && matchesAt(AND_A_HALF, text, unit.end) ? 0.5 : 0;
    const end = half ? AND_A_HALF.lastIndex : Math.max(figure.end, unit.end);
    const last = values.at(-1);
    amounts.push({ start, end, figure, unit, values: values.with(-1, last && last + half) });
  }
  return amounts;
}

/** In `$400-$600` and `2 $600 vouchers`, the sign after the first number belongs to the second. */
function leadsNextNumber(
  text: string,
  figure: Stretch,
  after: Amount["unit"],
  own: Stretch | undefined,
): boolean {
  if (!COMES_FIRST.test(after.text)) return false;
  const rest = text.slice(after.end, after.end + 2);
  return own ? /^ ?\d/.test(rest) : after.start > figure.end && /^\d/.test(rest);
}

/** A unit as it is written after one and after several: tablet and tablets. */
export function spellingsOfUnit(unit: string): string[] {
  if (unit === "%") return [unit, "百分之"];
  if (!/^[a-z ]{3,}$/.test(unit)) return [unit];
  if (/[a-z]{2}[^s]s$/.test(unit)) return [unit, unit.replace(/(?<=[cs]h|x)es$|s$/, "")];
  return [unit, /(?:[cs]h|[sx])$/.test(unit) ? `${unit}es` : `${unit}s`];
}

/** Joins the ends of a range, and the halves of a fraction. Dates and ordinals measure nothing. */
function figuresOf(text: string, numbers: WrittenNumber[]): Figure[] {
  const figures: Figure[] = [];
  for (const { start, end, value: written, negative, form } of numbers) {
    if (form === "date" || text[start - 1] === "第") continue;
    const value = written === undefined ? undefined : Number(written);
    const last = figures.at(-1);
    const between = last && start - last.end < 6 ? text.slice(last.end, start) : undefined;
    const fraction = last && fractionOf(last.values.at(-1), between, value);
    if (last && fraction !== undefined) Object.assign(last, { end, values: last.values.with(-1, fraction) });
    else if (last?.values.length === 1 && isRange(text, last, between))
      Object.assign(last, { end, values: [...last.values, value] });
    else figures.push({ start, end, values: [negative && value ? -value : value] });
  }
  return figures;
}

function isRange(text: string, lower: Figure, between: string | undefined): boolean {
  if (between === " and ")
    return /between \p{Sc}?$/u.test(text.slice(Math.max(0, lower.start - 9), lower.start));
  // Only the two digits of 两三 stand side by side as a range.
  if (between === "") return /^[一两二三四五六七八九]{2}/.test(text.slice(lower.start, lower.start + 2));
  return between !== undefined && RANGE.test(between);
}

function fractionOf(
  first: number | undefined,
  between: string | undefined,
  second: number | undefined,
): number | undefined {
  if (!first || !second) return undefined;
  if (between === "分之") return second / first;
  return (between === "/" || between === "⁄") && first < second && second <= 10 ? first / second : undefined;
}

function unitAfter(text: string, from: number, units: string[]): Amount["unit"] | undefined {
  BEFORE_A_UNIT.lastIndex = from;
  for (const start of [from, from + (BEFORE_A_UNIT.exec(text)?.[0].length ?? 0)]) {
    const unit = units.find((each) => {
      GOES_ON.lastIndex = start + each.length;
      return text.startsWith(each, start) && !GOES_ON.test(text);
    });
    if (unit) return { start, end: start + unit.length, text: unit };
  }
  return undefined;
}

function unitBefore(text: string, at: number, units: string[]): Amount["unit"] | undefined {
  const end = text[at - 1] === " " ? at - 1 : at;
  const unit = units.find(
    (each) => text.endsWith(each, end) && !/^[a-z]{2}/.test((text[end - each.length - 1] ?? " ") + each),
  );
  return unit === undefined ? undefined : { start: end - unit.length, end, text: unit };
}
