import { isUtf8 } from "node:buffer";
import { lazy } from "../../lazy.ts";

const detector = lazy<typeof import("jschardet")>("jschardet");

/** The detector knows many that `TextDecoder` does not. */
const ENCODINGS =
  "utf-8 utf-16 utf-16le utf-16be gb18030 big5 shift_jis euc-kr windows-1252 windows-1251".split(" ");

/** The encoding of these bytes, by the name that `TextDecoder` has for it. */
export function encodingOf(bytes: Uint8Array): string {
  // The detector takes 100 ms to load. Zero bytes are valid UTF-8, but they mean UTF-16.
  if (isUtf8(bytes) && !bytes.includes(0)) return "utf-8";
  const name = detector().detect(bytes, { detectEncodings: ENCODINGS }).encoding ?? "utf-8";
  return name === "UTF-16" && bytes[0] === 0xfe ? "utf-16be" : name.replace(/-(?=[lb]e$)|-sig$/i, "");
}

export function decodeText(bytes: Uint8Array): string {
  // Node 20 takes Windows-1252 for Latin-1, and so loses curly quotes, unless it is streaming.
  const decoder = new TextDecoder(encodingOf(bytes));
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}
