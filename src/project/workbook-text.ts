import { spawnSync } from "node:child_process";
import { hash } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { ReadFile } from "../language/files.ts";
import { fileProblems } from "../messages/project/files.ts";
import { packagePath } from "../package.ts";

const LONGEST_TEXT = 20 * 2 ** 20;

/** An editor loads the rules at every keystroke. */
const converted = new LRUCache<string, ReturnType<ReadFile>>({ max: 16 });

export function isWorkbook(bytes: Uint8Array): boolean {
  const text = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  return text.toString("latin1", 0, 2) === "PK" && text.includes("xl/workbook");
}

/** A workbook's first sheet as CSV. Rules load synchronously and workbooks do not, so another process reads it. */
export function workbookText(bytes: Uint8Array): ReturnType<ReadFile> {
  const key = hash("sha1", bytes);
  const text = converted.get(key) ?? convert(bytes);
  converted.set(key, text);
  return text;
}

function convert(input: Uint8Array): ReturnType<ReadFile> {
  const program = packagePath("dist/workbook-to-csv.js");
  const { status, stdout } = spawnSync(process.execPath, [program], {
    input,
    encoding: "utf8",
    maxBuffer: LONGEST_TEXT,
  });
  return status === 0 ? stdout : { problem: fileProblems.damagedWorkbook(), fix: fileProblems.saveAsCsv() };
}
