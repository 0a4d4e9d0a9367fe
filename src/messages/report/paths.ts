import type { Language } from "../../model/language.ts";
import { type Evidence, placeInTurn } from "../../model/verdict.ts";

const CHINESE_PARTS = new Map(
  Object.entries({
    query: "提问",
    answer: "回答",
    output: "用户看到的内容",
    thinking: "思考过程",
    raw: "原始回答",
    reference: "参考答案",
    system: "系统提示词",
    time: "时间",
    turn: "轮次",
    cards: "卡片",
    questions: "推荐问题",
    calls: "调用",
    results: "返回结果",
    steps: "消息",
    faults: "调用错误",
    column: "列",
    closingQuery: "最后未回答的提问",
    marks: "标记",
  }),
);

/** A place such as `earlier[-1].cards[0].url`. In Chinese its parts are named and count from 1; logged keys stay. */
export function showPath(path: string, language: Language): string {
  if (language === "en") return path;
  const [, back, part = "", index, rest = ""] =
    /^(?:earlier\[-(\d+)\]\.)?([a-zA-Z]+)(?:\[(\d+)\])?(.*)$/s.exec(path) ?? [];
  const name = CHINESE_PARTS.get(part);
  if (!name) return path;
  const turn = back === undefined ? "" : `${chineseTurn(back)}的`;
  return `${turn}${index === undefined ? "" : `第 ${Number(index) + 1} 个`}${name}${rest}`;
}

/** An intent that was tried on an earlier turn, such as `SICK (earlier[-1])`. */
export function showTurnTried(source: string, language: Language): string {
  return language === "en"
    ? source
    : source.replace(/ \(earlier\[-(\d+)\]\)$/, (_, back) => `（${chineseTurn(back)}）`);
}

function chineseTurn(back: string): string {
  return back === "1" ? "上一轮" : `${back} 轮之前`;
}

/** The place of some evidence. That of a conversation rule goes by the number of its turn. */
export function showPlace({ in: path, turn }: Pick<Evidence, "in" | "turn">, language: Language): string {
  if (turn === undefined) return showPath(path, language);
  const inTurn = showPath(placeInTurn(path), language);
  return language === "en" ? `turn ${turn}, ${inTurn}` : `第 ${turn} 轮的${inTurn}`;
}
