import { isUtf8 } from "node:buffer";
import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { decodeText, encodingOf } from "../ingest/files/encoding.ts";
import { type ReadFile, STANDARD_FILES } from "../language/files.ts";
import { RubricError } from "../messages/error.ts";
import { general } from "../messages/general.ts";
import { fileProblems, projectErrors } from "../messages/project/files.ts";
import { systemProblem } from "../messages/system.ts";
import type { Message } from "../model/message.ts";
import { packagePath } from "../package.ts";
import { officeKindOf, officeText } from "./office-text.ts";

const LARGEST_FILE = 20 * 2 ** 20;

/** How a PDF, an RTF file, and the files of Office 97 and WPS begin. */
const UNREAD_DOCUMENT = /^(?:%PDF-|\{\\rtf|\xd0\xcf)/;

const PROBLEMS: Record<string, Message> = {
  ENOENT: fileProblems.absent(),
  ENOTDIR: fileProblems.absent(),
  EACCES: fileProblems.forbidden(),
  EPERM: fileProblems.forbidden(),
};

/** A rule file, a file that one names, or the settings. */
export const readFromDisk: ReadFile = (name) => {
  const path = STANDARD_FILES.includes(name) ? packagePath(`rulesets/${name}.rubric`) : name;
  try {
    const stats = statSync(path);
    if (!stats.isFile())
      return { problem: stats.isDirectory() ? fileProblems.folder() : fileProblems.special() };
    if (stats.size > LARGEST_FILE) return { problem: fileProblems.tooLarge() };
    return decodeRuleFile(readFileSync(path));
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    return { problem: PROBLEMS[code] ?? fileProblems.unreadable({ detail: systemProblem(error) }) };
  }
};

/** The text of a file that the user named. */
export function readNamedFile(path: string): string {
  const text = readFromDisk(resolve(path));
  if (typeof text === "string") return text;
  const fault = projectErrors.file({ path, problem: text.problem });
  throw new RubricError(text.fix ? general.sentences({ parts: [fault, text.fix] }) : fault);
}

/** A few words are too few to tell every encoding by, and a garbled term would silently pass every row. */
export function decodeRuleFile(bytes: Uint8Array): ReturnType<ReadFile> {
  const office = officeKindOf(bytes);
  if (office) return officeText(bytes, office);
  if (UNREAD_DOCUMENT.test(Buffer.from(bytes.subarray(0, 5)).toString("latin1")))
    return { problem: fileProblems.unreadDocument(), fix: fileProblems.saveAsNewer() };
  const encoding = encodingOf(bytes).toLowerCase();
  const text = decodeText(bytes);
  const mayBeChinese = (): boolean => !new TextDecoder("gb18030").decode(bytes).includes("\ufffd");
  const isSure = /^(?:utf-|gb)/.test(encoding) || (encoding === "windows-1252" && !mayBeChinese());
  const isGarbled = text.includes("\0") || (text.includes("\ufffd") && !isUtf8(bytes));
  return isSure && !isGarbled
    ? text
    : { problem: fileProblems.unknownEncoding(), fix: fileProblems.saveAsUtf8() };
}
