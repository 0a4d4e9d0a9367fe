import type { Message } from "../model/message.ts";
import { topic } from "./topic.ts";

const IN_CHINESE: Record<string, string> = {
  EACCES: "没有权限",
  EBUSY: "文件正被其他程序（例如 Excel）占用",
  EDQUOT: "磁盘配额已用完",
  EEXIST: "已有同名的文件",
  EFBIG: "文件超过了系统允许的大小",
  EISDIR: "这是一个文件夹",
  ELOOP: "链接指向了它自己",
  ENAMETOOLONG: "名称太长",
  ENOENT: "没有这个文件或文件夹",
  ENOSPC: "磁盘已满",
  ENOTDIR: "路径中有一段不是文件夹",
  EPERM: "没有权限，或文件正被其他程序占用",
  EROFS: "磁盘是只读的",
};

export const system = topic(
  "system",
  { failure: ({ text }: { code: string; text: string }) => text },
  { failure: ({ code, text }) => (IN_CHINESE[code] ? `${IN_CHINESE[code]}（${code}）` : text) },
);

/** What the operating system said of a file, which Node words in English. */
export function systemProblem(error: unknown): Message {
  const { code = "", message } = error as Error & { code?: string };
  return system.failure({ code, text: message });
}
