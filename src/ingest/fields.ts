import { fold } from "../text/fold.ts";

/** Each field's usual headers, the likeliest first. Letter case, spaces, `_` and `-` do not count. */
const USUAL_HEADERS = {
  query: `query question user_query user_question user_input user_message user_prompt customer_message
    instruction input prompt request 问题 用户问题 用户提问 提问 用户输入 用户消息 客户问题
    问题内容 提问内容 问句 用户query 输入 问 問題 用戶問題 提問 user human 用户`,
  answer: `answer response bot_answer bot_response bot_reply bot_message ai_answer ai_response ai_reply
    assistant_response assistant_message agent_response agent_reply model_answer model_response model_output
    actual_output raw_output output reply completion assistant bot 回答 回复 机器人回答 机器人回复 模型回答
    模型回复 模型输出 AI回答 AI回复 助手回答 助手回复 智能体回答 智能体回复 客服回复 回答内容 回复内容 答案 输出 答 回覆
    ai 助手 机器人`,
  id: "id row_id message_id msg_id record_id log_id request_id trace_id 消息ID 记录ID 日志ID 请求ID 编号 序号",
  session_id: `session_id conversation_id thread_id dialogue_id dialog_id conv_id chat_id session
    会话ID 对话ID 会话编号 对话编号 会话 會話ID 對話ID`,
  request_time: `request_time timestamp time created_at create_time created_time start_time datetime created ts date
    请求时间 提问时间 时间 创建时间 对话时间 消息时间 发送时间 时间戳 日期 時間
    sent_at 最后对话时间`,
  reference: `reference_output reference reference_answer expected_output expected_answer ground_truth
    参考答案 标准答案 参考回答 参考输出 期望回答 期望输出`,
  intent: "intent 意图 用户意图 意圖",
  system: "system system_prompt system_message instructions 系统提示词 系统提示",
  tool_calls: "tool_calls calls function_calls 工具调用",
  expected_calls: "expected_calls expected_tool_calls 期望调用 期望工具调用",
  tools: "tools functions tool_definitions 工具定义",
  thinking: "thinking reasoning_content reasoning 思考过程 思考内容 思考",
  questions: "suggested_questions follow_up_questions follow_ups 推荐问题 建议问题 猜你想问",
  finish_reason: "finish_reason stop_reason done_reason 结束原因",
  status: "status status_code 状态",
  error: "error error_message is_error 错误信息",
  truncated: "truncated is_truncated 是否截断",
  messages: `messages conversations conversation chat dialogue dialog items contents transcript chat_details
    conversation_details 消息列表 对话记录 对话内容 对话详情 聊天记录 聊天内容 会话内容 会话记录 對話內容 對話詳情 对话`,
  role: `role sender_type author_type author.type speaker sender author 角色 发送者类型 发送者 发送方 发送人 说话人 发言人`,
  content: "content parts message text body message_text message_content 内容 消息内容 消息",
};

export type Field = keyof typeof USUAL_HEADERS;

export const FIELDS = Object.keys(USUAL_HEADERS) as Field[];

const KNOWN = new Map(FIELDS.map((field) => [field, USUAL_HEADERS[field].split(/\s+/).map(plainName)]));

export function usualHeaders(field: Field): string[] {
  return KNOWN.get(field) ?? [];
}

/** A header as it is compared: `Session ID`, `session_id` and `sessionId` are one name. */
export function plainName(header: string): string {
  return fold(header).replace(/[\s_-]+|[:*]+$/g, "");
}

/** Beside "assistant", a column "user" is what the user said. Anywhere else it is likelier who they are. */
export function namesUserNotQuery(query: string, answer: string): boolean {
  return (
    /^(?:user|用户)$/.test(plainName(query)) && !/^(?:assistant|bot|ai|助手|机器人)$/.test(plainName(answer))
  );
}
