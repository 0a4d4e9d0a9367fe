import { createReadStream, statSync } from "node:fs";
import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { RubricError } from "../../messages/error.ts";
import { fileErrors, systemErrors } from "../../messages/logs/files.ts";
import { entryNamed } from "../../messages/topic.ts";
import type { Message } from "../../model/message.ts";

/** A path, `-` for standard input, or an upload. */
export type LogSource = string | { name: string; bytes: Uint8Array };

export interface Bytes {
  /** The start of the file, by which its kind is told. */
  head: Buffer;
  /** The whole file, head included. */
  chunks: AsyncIterable<Buffer>;
  /** Set for a plain file on disk, any part of which can be read again. */
  path?: string;
  close: () => void;
}

const CHUNK = 64 * 1024;
const HEAD = 256 * 1024;

export function nameOf(source: LogSource): string {
  if (typeof source !== "string") return source.name;
  return source === "-" ? "standard input" : source;
}

/** Unpacks gzip, whatever the file is called. */
export async function openBytes(source: LogSource): Promise<Bytes> {
  const name = nameOf(source);
  const bytes = await withHead(streamOf(source), name);
  const isFile = typeof source === "string" && source !== "-" && statSync(source).isFile();
  if (!startsWith(bytes, "1f8b")) return isFile ? { ...bytes, path: source } : bytes;
  // A failure reaches the reader through the last stream.
  return withHead(pipeline(bytes.chunks, createGunzip({ chunkSize: CHUNK }), bytes.close), name);
}

export function startsWith({ head }: Bytes, hex: string): boolean {
  return head.toString("hex", 0, hex.length / 2) === hex;
}

export async function readWhole(bytes: Bytes, limit: number, tooLarge: Message): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of bytes.chunks) {
    size += chunk.length;
    if (size > limit) throw new RubricError(tooLarge);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function streamOf(source: LogSource): Readable {
  if (source === "-") return process.stdin;
  if (typeof source === "string") return createReadStream(source, { highWaterMark: CHUNK });
  const { buffer, byteOffset, length } = source.bytes;
  const whole = Buffer.from(buffer, byteOffset, length);
  const count = Math.ceil(length / CHUNK);
  return Readable.from(
    Array.from({ length: count }, (_, at) => whole.subarray(at * CHUNK, (at + 1) * CHUNK)),
  );
}

async function withHead(stream: Readable, name: string): Promise<Bytes> {
  const rest = withReadableErrors(stream, name);
  const first: Buffer[] = [];
  for (let size = 0; size < HEAD; ) {
    const { done, value } = await rest.next();
    if (done) break;
    first.push(value);
    size += value.length;
  }
  async function* chunks(): AsyncGenerator<Buffer> {
    yield* first;
    yield* rest;
  }
  const start = Buffer.concat(first).subarray(0, HEAD);
  // Cut after an ASCII byte, it ends with a whole character.
  const end = start.length < HEAD ? HEAD : start.findLastIndex((byte) => byte < 0x80) + 1 || HEAD;
  return { head: start.subarray(0, end), chunks: chunks(), close: () => stream.destroy() };
}

async function* withReadableErrors(stream: Readable, name: string): AsyncGenerator<Buffer> {
  try {
    yield* stream;
  } catch (error) {
    if (error instanceof RubricError) throw error;
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new RubricError(
      fileErrors.cannotRead({ name, reason: entryNamed(systemErrors, code)?.() ?? message }),
    );
  }
}
