import { chat } from "./chat.ts";
import type { Dialect } from "./event.ts";

/** `{from, value}` */
export const shareGpt: Dialect = (message) =>
  message.from === undefined
    ? undefined
    : chat({ ...message, role: message.from, content: message.value ?? null });
