import type OpenAI from "openai";

/**
 * A streamed reply, in the form of one that was not streamed. The client's own helper would throw at the
 * chunks without a role that compatible servers send. Thinking is left out.
 */
export async function joinChunks(chunks: AsyncIterable<OpenAI.ChatCompletionChunk>): Promise<object> {
  const message = { content: "", refusal: "" };
  const calls = new Map<number, OpenAI.ChatCompletionMessageFunctionToolCall>();
  let finish: string | undefined;
  let last: Partial<OpenAI.ChatCompletionChunk> = {};
  for await (const chunk of chunks) {
    last = { ...chunk, usage: chunk.usage ?? last.usage };
    const { delta, finish_reason } = chunk.choices?.[0] ?? {};
    finish = finish_reason ?? finish;
    message.content += delta?.content ?? "";
    message.refusal += delta?.refusal ?? "";
    for (const { index, id = "", function: piece } of delta?.tool_calls ?? []) {
      const call = calls.get(index) ?? { id, type: "function", function: { name: "", arguments: "" } };
      call.function.name ||= piece?.name ?? "";
      call.function.arguments += piece?.arguments ?? "";
      calls.set(index, call);
    }
  }
  const whole = { ...message, ...(calls.size > 0 && { tool_calls: [...calls.values()] }) };
  // A stream that ends without saying why has broken off.
  return { ...last, choices: [{ message: whole, finish_reason: finish ?? "error" }] };
}
