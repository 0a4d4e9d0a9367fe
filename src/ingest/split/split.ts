import { isObject, type Json, leavesOf } from "../../model/json.ts";
import type { Call, Card, ParsedOutput } from "../../model/output.ts";
import type { Row } from "../../model/row.ts";
import { fold, isBlank } from "../../text/fold.ts";
import { mentions } from "../../text/mentions.ts";
import { normalize } from "../../text/normalized-text.ts";
import { parseJson } from "../../text/parse-json.ts";
import { itemsOf, questionsIn, UNREAD } from "./cards.ts";
import { createMarkers } from "./markers.ts";
import { joinAnswer } from "./parts.ts";
import { scanMessage } from "./scan.ts";
import type { OutputSettings } from "./settings.ts";

/** Splits a row's raw answer into its parts, and adds those that the log holds apart from it. */
export function createSplitter(settings: OutputSettings): (row: Row) => ParsedOutput {
  const markers = createMarkers(settings);
  const cardKeys = [...new Set([settings.card_key, "card"])];
  const questionTypes = new Set([settings.questions_card.toLowerCase(), "questions"]);
  const errorPhrases = settings.errors.map(fold);
  const toolErrorPhrases = settings.tool_errors?.map((phrase) => normalize(phrase)) ?? [];

  return (row) => {
    const answer: string[] = [];
    const leaked: string[] = [];
    const cards: Card[] = [];
    let questions: string[] = [];
    let calls = row.calls ?? null;
    let cutOff = false;
    for (const message of messagesOf(row)) {
      const parts = scanMessage(withChannels(message), markers, cardKeys);
      for (const card of parts.cards) {
        if (!questionTypes.has(card.type.toLowerCase())) cards.push(card);
        else {
          for (const question of questionsIn(itemsOf(card.data))) questions.push(question);
          if (typeof card.data[UNREAD] === "string") parts.answer.push(`\n${card.data[UNREAD]}`);
        }
      }
      const words = joinAnswer(parts.answer);
      if (words !== "") answer.push(words);
      for (const thinking of parts.thinking) if (!isBlank(thinking)) leaked.push(thinking.trim());
      if (parts.calls.length > 0) calls = (calls ?? []).concat(parts.calls);
      cutOff = parts.cutOff;
    }
    if (row.questions) questions = questions.concat(row.questions);
    const formalAnswer = answer.join("\n\n");
    const apart = row.thinking?.trim();
    return {
      formalAnswer,
      thinking: (apart ? [apart, ...leaked] : leaked).join("\n\n"),
      thinkingLeaked: leaked.length > 0,
      cards,
      questions,
      calls:
        toolErrorPhrases.length > 0
          ? (calls?.map((call) => withOwnErrors(call, toolErrorPhrases)) ?? null)
          : calls,
      truncated: cutOff || row.truncated === true,
      error: row.error === true || isErrorBody(formalAnswer) || holdsAny(formalAnswer, errorPhrases),
    };
  };
}

/** Marks a call as failed if its result mentions one of the owner's phrases, or has one as `key: value`. */
function withOwnErrors(call: Call, phrases: string[]): Call {
  const texts = leavesOf(call.result)
    .concat(pairsIn(call.result))
    .map((text) => normalize(text));
  return phrases.some((phrase) => texts.some((text) => mentions(text, phrase)))
    ? { ...call, failed: true }
    : call;
}

function pairsIn(value: Json): string[] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    typeof inner === "object" ? pairsIn(inner) : `${key}: ${inner}`,
  );
}

/** Each message is split alone, so that a marker lost in one cannot swallow its neighbour. */
function messagesOf({ answer, messageStarts }: Row): string[] {
  return messageStarts?.map((start, index) => answer.slice(start, messageStarts[index + 1])) ?? [answer];
}

/** Servers that drop special tokens leave gpt-oss's channels as bare words. */
function withChannels(message: string): string {
  const final = message.startsWith("analysis") ? message.indexOf("assistantfinal") : -1;
  if (final === -1) return message;
  return `<think>${message.slice("analysis".length, final)}</think>${message.slice(final + "assistantfinal".length)}`;
}

function isErrorBody(answer: string): boolean {
  const body = answer.startsWith("{") ? parseJson(answer) : undefined;
  // `"error": null` is how many services say that all went well.
  return isObject(body) && Boolean(body.error);
}

function holdsAny(answer: string, phrases: string[]): boolean {
  if (phrases.length === 0) return false;
  const folded = fold(answer);
  return phrases.some((phrase) => folded.includes(phrase));
}
