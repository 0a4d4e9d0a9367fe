import type { Signs } from "../model/figures/reading.ts";
import type { Row } from "../model/row.ts";
import { isBlank } from "../text/fold.ts";

const HAN = /\p{Script=Han}/gu;
/** Frequent characters, simplified and traditional. They make up a quarter or more of most Chinese text. */
const FREQUENT = new Set(
  "的一是不了在有我你您他这這个個们們中来來上大为為和到以说說时時要就出会會可也对對能而那得于下自之年过過发發后後作里用行所然家事成方多么麼去法如都同现現当當没沒动動面起看定天分还還进進好小些主样樣心本前开開但因只想实實日无無问問题題回答请請吗嗎呢谢謝需帮幫怎什已单單货貨退保证證",
);
/** Wrongly decoded bytes give Chinese characters too, but hardly ever frequent ones. */
const LEAST_FREQUENT_SHARE = 0.15;
const ENOUGH_CHARACTERS = 20_000;

const MESSAGE_JSON =
  /["'](?:role["']\s*:\s*["'](?:assistant|model|ai|user|tool)|type["']\s*:\s*["'](?:text|output_text|message|ai|tool[_-](?:use|call))["']|(?:choices|candidates|generations|parts)["']\s*:\s*\[|(?:toolUse|functionCall)["']\s*:)/;

export function isBlankRow(row: Row): boolean {
  return hasNoAnswer(row) && isBlank(row.query) && !row.thinking;
}

function hasNoAnswer({ answer, calls, error }: Row): boolean {
  return isBlank(answer) && !calls?.length && !error;
}

/** Watches the rows of one log for signs that it is being misread. */
export class MisreadingSigns {
  #emptyAnswers = 0;
  #jsonAnswers = 0;
  #han = 0;
  #frequent = 0;
  #lostCharacters = false;

  add(row: Row): void {
    if (hasNoAnswer(row)) this.#emptyAnswers++;
    else if (isMessageJson(row.answer)) this.#jsonAnswers++;
    if (this.#han > ENOUGH_CHARACTERS) return;
    for (const text of [row.query, row.answer]) {
      this.#lostCharacters ||= text.includes("\ufffd");
      for (const character of text.match(HAN) ?? []) {
        this.#han++;
        if (FREQUENT.has(character)) this.#frequent++;
      }
    }
  }

  of(isEncodingGuessed: boolean): Signs {
    const mayBeGarbled = isEncodingGuessed || this.#lostCharacters;
    return {
      emptyAnswers: this.#emptyAnswers,
      jsonAnswers: this.#jsonAnswers,
      hasChinese: this.#han > 0 && (!mayBeGarbled || this.#frequent >= LEAST_FREQUENT_SHARE * this.#han),
      mayBeGarbled,
    };
  }
}

function isMessageJson(answer: string): boolean {
  const start = /^\s*(?:data: ?)?[{[]/.test(answer) ? answer.slice(0, 2000) : "";
  return MESSAGE_JSON.test(start) && !start.includes('"card"');
}
