import { RubricError } from "../../messages/error.ts";
import type { Notes } from "../report.ts";
import type { Bytes } from "./bytes.ts";
import { encodingOf } from "./encoding.ts";

export interface Text {
  encoding: string;
  head: string;
  pieces: AsyncIterable<string>;
}

export function decode(bytes: Bytes, asked: string | undefined, notes: Notes): Text {
  const encoding = asked ?? encodingOf(bytes.head);
  // Any bytes fit these, so they are also what one damaged byte makes of a UTF-8 file.
  if (!asked && /^windows/i.test(encoding)) {
    notes.warn(
      "guess",
      0,
      `It is not valid UTF-8, and is read as ${encoding}. If the text looks wrong, try --encoding utf-8 or gbk.`,
    );
  }
  const head = decoderFor(encoding).decode(bytes.head, { stream: true });
  async function* pieces(): AsyncGenerator<string> {
    const decoder = decoderFor(encoding);
    for await (const chunk of bytes.chunks) {
      const piece = decoder.decode(chunk, { stream: true });
      if (piece.includes("\ufffd")) {
        const advice = "If the text looks wrong, name its encoding, as in --encoding gbk.";
        notes.warn(
          "encoding",
          0,
          `Read as ${decoder.encoding}, it has characters that are lost (\ufffd). ${advice}`,
        );
      }
      yield piece;
    }
    yield decoder.decode();
  }
  return { encoding: decoderFor(encoding).encoding, head, pieces: pieces() };
}

function decoderFor(encoding: string): TextDecoder {
  try {
    return new TextDecoder(encoding);
  } catch {
    throw new RubricError(
      `Cannot read text in the encoding "${encoding}". Save the file as UTF-8, or use --encoding with one such as utf-8, gbk, big5 or utf-16le.`,
    );
  }
}
