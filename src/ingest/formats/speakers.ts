import { plainName } from "../fields.ts";

/** `staff` is a person who answers in place of the agent that is being graded. */
export type Speaker = "user" | "assistant" | "staff" | "system" | "tool";

const BOT =
  "bot chatbot robot ai aiagent assistant 机器人 機器人 智能客服 ai客服 智能体 智能助手 ai助手 助手";
/** These name the agent, unless the same log also has a bot. */
const AGENT = "agent support 客服";

const NAMES: Record<Speaker, string> = {
  user: `user human customer client visitor lead contact enduser guest caller patient
    用户 用戶 客户 客戶 访客 訪客 顾客 买家 患者`,
  assistant: `${BOT} ${AGENT} gpt chatgpt model`,
  staff: "admin staff operator teammate humanagent liveagent 人工 人工客服 坐席 座席 人工坐席",
  system: "system developer 系统 系統",
  tool: "tool function 工具",
};

const SPEAKERS = new Map(
  Object.entries(NAMES).flatMap(([speaker, names]) =>
    names.split(/\s+/).map((name) => [name, speaker as Speaker]),
  ),
);
const [BOTS, AGENTS] = [new Set(BOT.split(" ")), new Set(AGENT.split(" "))];

/** Most roles are already plain, which spares folding each of millions. */
function nameOf(role: string): string {
  return SPEAKERS.has(role) ? role : plainName(role);
}

/** Who a role in a table, or a label in a transcript, stands for. */
export function speakerOf(role: string, hasBot = false): Speaker | undefined {
  const name = nameOf(role);
  return hasBot && AGENTS.has(name) ? "staff" : SPEAKERS.get(name);
}

export function isBotName(role: string): boolean {
  return BOTS.has(nameOf(role));
}
