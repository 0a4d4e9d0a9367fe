import { isUtf8 } from "node:buffer";
import { readFileSync, statSync } from "node:fs";
import { decodeText, encodingOf } from "../ingest/files/encoding.ts";
import { type ReadFile, STANDARD_FILES } from "../language/files.ts";
import { packagePath } from "../package.ts";

const LARGEST_FILE = 20 * 2 ** 20;

const PROBLEMS: Record<string, string> = {
  ENOENT: "does not exist",
  ENOTDIR: "does not exist",
  EACCES: "may not be read",
};

/** A rule file, a file that one names, or the settings. */
export const readFromDisk: ReadFile = (name) => {
  const path = STANDARD_FILES.includes(name) ? packagePath(`rulesets/${name}.rubric`) : name;
  try {
    const stats = statSync(path);
    if (!stats.isFile()) return { problem: stats.isDirectory() ? "is a folder" : "is not an ordinary file" };
    if (stats.size > LARGEST_FILE) return { problem: "is larger than the limit of 20 MB" };
    return textOf(readFileSync(path));
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    return { problem: PROBLEMS[code] ?? `cannot be read: ${message}` };
  }
};

/** A few words are too few to tell every encoding by, and a garbled term would silently pass every row. */
export function textOf(bytes: Uint8Array): ReturnType<ReadFile> {
  const encoding = encodingOf(bytes).toLowerCase();
  const text = decodeText(bytes);
  const mayBeChinese = (): boolean => !new TextDecoder("gb18030").decode(bytes).includes("\ufffd");
  const isSure = /^(?:utf-|gb)/.test(encoding) || (encoding === "windows-1252" && !mayBeChinese());
  const isGarbled = text.includes("\0") || (text.includes("\ufffd") && !isUtf8(bytes));
  return isSure && !isGarbled
    ? text
    : { problem: "is not UTF-8 text, and its encoding cannot be told for sure", fix: "Save it as UTF-8." };
}
