// A check's reason is written for whoever writes rules. The page's reader has the row beside it instead.
import { restatedCheck } from "../../analysis/evidence.ts";
import { reasons } from "../../messages/findings/reasons.ts";
import { sentencesOf } from "../../messages/reason.ts";
import { isMessage, sayAll } from "../../messages/say.ts";
import type { Message, Wording } from "../../model/message.ts";
import type { Finding } from "../../model/verdict.ts";
import type { ShownRow } from "../page-data.ts";
import type { Page } from "./context.tsx";

/** A longer check would bury what was found, and is left to the rule's definition. */
const LONGEST_RESTATED = 60;
/** A field of a card, call or result, such as `earlier[-2].results[0].flights[1].date`. */
const FIELD = /^(?:earlier\[(-\d+)\]\.)?(cards|calls|results)\[(\d+)\].*\.([^.[\]]+)$/s;

/** What a reason adds to the quotes that are shown with it. It may be nothing. */
export function besideQuotes(finding: Finding): Wording[] {
  const sentences = sentencesOf(finding);
  const short = sentences.filter((each) => (restatedCheck(each)?.length ?? 0) <= LONGEST_RESTATED);
  const isQuoted = (each: Wording): boolean =>
    isMessage(each, reasons.found) && finding.evidence.some(({ match }) => match === each.data?.words);
  return (short.length > 0 ? short : sentences).filter((each) => !isQuoted(each));
}

/** The sentences in the page's language, with `results[0].total` as `total (result of get_order)`. */
export function sayOfRow(sentences: Wording[], row: ShownRow, page: Page): string {
  const withName = (sentence: Wording): Wording => {
    const place = typeof sentence === "string" ? undefined : (sentence.data?.place as Message | undefined);
    if (typeof sentence === "string" || !place) return sentence;
    return { ...sentence, data: { ...sentence.data, place: nameOf(String(place.data?.path), row, page) } };
  };
  return sayAll(sentences.map(withName), page.language);
}

function nameOf(path: string, row: ShownRow, { data, words, say }: Page): string {
  const [, back, part, at, field] = FIELD.exec(path) ?? [];
  const turn = data.turns[(back ? row.earlier.at(Number(back)) : row.turn) ?? -1];
  const name = part === "cards" ? turn?.cards[Number(at)]?.type : turn?.calls[Number(at)]?.name;
  if (!name || !field) return path;
  const source = part === "results" ? say.resultOf(name) : name;
  const when = back ? [say.turn(row.position + Number(back)).toLowerCase()] : [];
  return words.aside(field, words.list([source, ...when]));
}
