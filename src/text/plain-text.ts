// Most logged text is plain: normalizing turns each of its characters into one other, and joins or drops blanks.
// One pass by table does that in a third of the time of the general steps, and makes no string.
import { codeAt } from "./code-at.ts";

const [NOT_MET, NOT_PLAIN, BLANK, COMMA, WIDE_COMMA] = [0, 0xffff, 0x20, 0x2c, 0xff0c];
const SHARED = new Uint16Array(1 << 16);

/** The characters of a text. They are good only until the next call of this or of a `PlainNormalizer`. */
export function codesOf(text: string): Uint16Array {
  const { length } = text;
  const codes = roomFor(length);
  for (let at = 0; at < length; at++) codes[at] = codeAt(text, at);
  return codes.subarray(0, length);
}

/** As `codesOf` the normalized text, or undefined if it is not plain. `places` receives where each came from. */
export type PlainNormalizer = (source: string, places?: number[]) => Uint16Array | undefined;

/** `formOf` normalizes one character, and gives undefined where its neighbours could change the result. */
export function createPlainNormalizer(formOf: (character: string) => string | undefined): PlainNormalizer {
  const forms = new Uint16Array(0x10000).fill(NOT_MET);
  function learn(code: number): number {
    const form = formOf(String.fromCharCode(code));
    forms[code] = (form?.length === 1 && form.charCodeAt(0)) || NOT_PLAIN;
    return forms[code] as number;
  }

  return (source, places) => {
    const { length } = source;
    const codes = roomFor(length);
    let count = 0;
    let last = 0;
    for (let at = 0; at < length; at++) {
      const form = forms[codeAt(source, at)] || learn(codeAt(source, at));
      if (form === NOT_PLAIN || (form === COMMA && isDigit(last) && listsNumbers(source, at)))
        return undefined;
      if (form === BLANK && (last === BLANK || isChinese(last))) continue;
      if (last === BLANK && isChinese(form)) {
        count--;
        places?.pop();
      }
      codes[count++] = form;
      places?.push(at);
      last = form;
    }
    return codes.subarray(0, count);
  };
}

function roomFor(length: number): Uint16Array {
  return length <= SHARED.length ? SHARED : new Uint16Array(length);
}

function listsNumbers(source: string, comma: number): boolean {
  return codeAt(source, comma) === WIDE_COMMA && isDigit(codeAt(source, comma + 1));
}

function isDigit(code: number): boolean {
  return code >= 0x30 && code <= 0x39;
}

function isChinese(code: number): boolean {
  return (code >= 0x3400 && code <= 0x9fff) || (code >= 0x3001 && code <= 0x30ff);
}
