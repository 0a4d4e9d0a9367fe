import { randomUUID } from "node:crypto";
import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { RubricError } from "../messages/error.ts";
import { fileErrors } from "../messages/logs/files.ts";
import { NumberList } from "./number-list.ts";

/** A list of texts that stays in memory up to a size, and goes to a temporary file past it. */
export class Spool {
  readonly #ends = new NumberList();
  /** The texts that are not in the file. Its pages take no memory until they are written. */
  #tail: Buffer;
  readonly #decoder = new TextDecoder();
  #flushed = 0;
  #file: number | undefined;
  #scratch = Buffer.alloc(0);

  constructor(memory: number) {
    this.#tail = Buffer.allocUnsafeSlow(memory);
  }

  add(text: string): void {
    const end = this.#ends.at(this.#ends.length - 1);
    const most = 3 * text.length;
    if (end - this.#flushed + most > this.#tail.length) this.#flush(end);
    if (most > this.#tail.length) this.#tail = Buffer.allocUnsafeSlow(most);
    this.#ends.push(end + this.#tail.write(text, end - this.#flushed));
  }

  sizeOf(index: number): number {
    return this.#ends.at(index) - this.#ends.at(index - 1);
  }

  get(index: number): string {
    const [start, size] = [this.#ends.at(index - 1), this.sizeOf(index)];
    if (this.#file === undefined || start >= this.#flushed) {
      return this.#decode(this.#tail.subarray(start - this.#flushed, start - this.#flushed + size));
    }
    if (size > this.#scratch.length) this.#scratch = Buffer.allocUnsafeSlow(2 * size);
    readSync(this.#file, this.#scratch, 0, size, start);
    return this.#decode(this.#scratch.subarray(0, size));
  }

  close(): void {
    if (this.#file !== undefined) closeSync(this.#file);
    this.#file = undefined;
  }

  /** In streaming mode the decoder is several times faster on Chinese than `toString` is. */
  #decode(bytes: Buffer): string {
    return this.#decoder.decode(bytes, { stream: true });
  }

  #flush(end: number): void {
    try {
      this.#file ??= openUnlinkedFile();
      writeFileSync(this.#file, this.#tail.subarray(0, end - this.#flushed));
    } catch (error) {
      throw new RubricError(
        fileErrors.noTemporarySpace({ folder: tmpdir(), code: (error as NodeJS.ErrnoException).code ?? "" }),
      );
    }
    this.#flushed = end;
  }
}

/** With its name removed at once, the system frees the file however the process ends. */
function openUnlinkedFile(): number {
  const path = join(tmpdir(), `rubric-${randomUUID()}`);
  const file = openSync(path, "wx+", 0o600);
  unlinkSync(path);
  return file;
}
