import type { DecimalSign } from "../../model/decimal-sign.ts";
import { findNumbers, type WrittenNumber } from "../numbers/find.ts";
import { findLinks } from "./links.ts";
import { listMarkers, numberedLabels } from "./list-markers.ts";

const MONEY = /^ ?(?:[多余]?(?:元|[块塊]钱|[美欧港日]元)|(?:of )?(?:dollars?|euros?|pounds|yuan|bucks)\b)/i;
const MEASURE =
  /^[ -]?(?:[天周年岁折块片粒]|个?(?:月|小时|工作日)|分钟|毫[克升]|(?:percent|(?:business |working )?days?|weeks?|months?|years?|hours?|minutes?|tablets?|pills?|mg|ml)\b)/i;

/** The figures that a text states. A list's numbering and the digits in a link state nothing. */
export function findStatedNumbers(text: string, decimalSign?: DecimalSign): WrittenNumber[] {
  const numbers = findNumbers(text, decimalSign);
  if (numbers.length === 0) return numbers;
  const numbering = new Set([...listMarkers(text), ...numberedLabels(text)]);
  const links = findLinks(text);
  let next = 0;
  return numbers.filter((number) => {
    while ((links[next]?.end ?? Infinity) <= number.start) next++;
    if ((links[next]?.start ?? Infinity) <= number.start || numbering.has(number.start)) return false;
    return number.form !== "words" || isFigure(number, text);
  });
}

/** Small words such as "one of" and 两个 are everyday speech. They are figures only before money or a measure. */
function isFigure({ value, start, end }: WrittenNumber, text: string): boolean {
  const after = text.slice(end, end + 20);
  if (MONEY.test(after)) return true;
  if (value === undefined || text[start - 1] === "第") return false;
  return Number(value) > 10 || text.endsWith("百分之", start) || (Number(value) > 1 && MEASURE.test(after));
}
