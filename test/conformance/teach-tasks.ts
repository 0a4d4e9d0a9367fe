// The tasks of the teaching benchmark. Each is a kind of text that people labelled, and one word to start from.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";

export interface Labelled {
  text: string;
  /** Texts of one group, such as a conversation, fall on the same side of the split. */
  group: string;
  tags: string[];
}

export type Task = [source: keyof typeof SOURCES, kind: RegExp, seed: string];

const jsonLines = (path: string) =>
  readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const crosswoz = (text: string, acts: string) => (folder: string) =>
  jsonLines(join(folder, "crosswoz/turns.jsonl")).map((turn) => ({
    text: turn[text],
    group: turn.session_id,
    tags: turn[acts],
  }));

export const SOURCES = {
  bank: (folder: string) =>
    ["train", "test"]
      .flatMap((part) => parse(readFileSync(join(folder, `banking77/${part}.csv`)), { columns: true }))
      .map(({ text, category }) => ({ text, group: text, tags: [category] })),
  tutor: (folder: string) =>
    JSON.parse(readFileSync(join(folder, "mrbench/MRBench_V2.json"), "utf8")).flatMap((dialogue) =>
      Object.values(dialogue.anno_llm_responses).map(({ response, annotation }) => ({
        text: response,
        group: dialogue.conversation_id,
        tags: Object.entries(annotation).map((pair) => pair.join("=")),
      })),
    ),
  prompt: (folder: string) =>
    jsonLines(join(folder, "ifeval/input_data.jsonl")).map(({ prompt, key, instruction_id_list }) => ({
      text: prompt,
      group: String(key),
      tags: instruction_id_list,
    })),
  traveller: crosswoz("query", "user_acts"),
  guide: crosswoz("answer", "agent_acts"),
} satisfies Record<string, (folder: string) => Labelled[]>;

/** The method and its constants were chosen on these. */
export const TUNING: Task[] = [
  ["bank", /^(request_refund|Refund_not_showing_up)$/, "refund"],
  ["bank", /^(card_arrival|card_delivery_estimate)$/, "arrived"],
  ["bank", /^(lost_or_stolen_card|lost_or_stolen_phone)$/, "stolen"],
  ["bank", /^transaction_charged_twice$/, "twice"],
  ["bank", /^terminate_account$/, "close"],
  ["bank", /^(verify_my_identity|why_verify_identity|unable_to_verify_identity)$/, "verify"],
  ["bank", /^cancel_transfer$/, "cancel"],
  ["bank", /^cash_withdrawal_charge$/, "fee"],
  ["tutor", /^Tutor_Tone=Encouraging/, "great"],
  ["tutor", /^Revealing_of_the_Answer=Yes/, "answer"],
  ["prompt", /^keywords:forbidden_words$/, "avoid"],
  ["guide", /^NoOffer/, "抱歉"],
  ["guide", /^Inform.*(人均消费|价格|门票)$/, "价格"],
  ["guide", /^Inform.*营业时间$/, "营业"],
  ["traveller", /^Request.*地址$/, "地址"],
  ["traveller", /^Request.*周边餐馆$/, "周边"],
  ["traveller", /^Inform.*推荐菜$/, "想吃"],
  ["traveller", /^Request\/出租/, "出租车"],
];

/** These were written down at the same time, and run only once the method was fixed. */
export const HELD_OUT: Task[] = [
  ["bank", /^(change_pin|pin_blocked)$/, "pin"],
  ["bank", /^card_about_to_expire$/, "expire"],
  ["bank", /^(card_payment_wrong_exchange_rate|wrong_exchange_rate_for_cash_withdrawal)$/, "rate"],
  ["bank", /^edit_personal_details$/, "address"],
  ["bank", /^(declined_card_payment|declined_cash_withdrawal|declined_transfer)$/, "declined"],
  ["bank", /^age_limit$/, "age"],
  ["bank", /^card_swallowed$/, "stuck"],
  ["tutor", /^Mistake_Identification=No/, "correct"],
  ["prompt", /^change_case/, "lowercase"],
  ["guide", /^Inform.*地址$/, "地址"],
  ["guide", /^Inform.*游玩时间$/, "游玩"],
  ["guide", /^General\/welcome$/, "不客气"],
  ["traveller", /^Request.*电话$/, "电话"],
  ["traveller", /^Request.*(人均消费|价格|门票)$/, "多少钱"],
  ["traveller", /^Inform.*酒店设施$/, "提供"],
  ["traveller", /^Request.*周边酒店$/, "酒店"],
];
