import { spawnSync } from "node:child_process";
import { hash } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { ReadFile } from "../language/files.ts";
import { fileProblems } from "../messages/project/files.ts";
import { packagePath } from "../package.ts";

const LONGEST_TEXT = 20 * 2 ** 20;
/** A small archive can unpack to any size. */
const LONGEST_WAIT = 60_000;

/** Each kind is a zip archive, told by the name of a part. */
const KINDS = {
  workbook: {
    part: "xl/workbook",
    program: "dist/workbook-to-csv.js",
    unread: { problem: fileProblems.damagedWorkbook(), fix: fileProblems.saveAsCsv() },
  },
  document: {
    part: "word/document",
    program: "dist/document-to-markdown.js",
    unread: { problem: fileProblems.damagedDocument(), fix: fileProblems.saveAsDocx() },
  },
};

export type OfficeKind = keyof typeof KINDS;

/** An editor loads the rules at every keystroke. */
const converted = new LRUCache<string, ReturnType<ReadFile>>({ max: 16 });

export function officeKindOf(bytes: Uint8Array): OfficeKind | undefined {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  if (file.toString("latin1", 0, 4) !== "PK\x03\x04") return undefined;
  // A document may have a workbook inside it.
  return (["document", "workbook"] as const).find((kind) => file.includes(KINDS[kind].part));
}

/**
 * A workbook's first sheet as CSV, or a Word document as Markdown. Rules load synchronously and these files
 * do not, so another process reads them.
 */
export function officeText(bytes: Uint8Array, kind: OfficeKind): ReturnType<ReadFile> {
  const key = hash("sha1", bytes);
  const text = converted.get(key) ?? convert(bytes, kind);
  converted.set(key, text);
  return text;
}

function convert(input: Uint8Array, kind: OfficeKind): ReturnType<ReadFile> {
  const { program, unread } = KINDS[kind];
  const { status, stdout } = spawnSync(process.execPath, [packagePath(program)], {
    input,
    encoding: "utf8",
    maxBuffer: LONGEST_TEXT,
    timeout: LONGEST_WAIT,
  });
  return status === 0 ? stdout : unread;
}
