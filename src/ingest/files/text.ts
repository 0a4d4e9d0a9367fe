import { RubricError } from "../../messages/error.ts";
import { fileErrors } from "../../messages/logs/files.ts";
import { logWarnings } from "../../messages/logs/warnings.ts";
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
  // Any bytes are valid in a Windows encoding, so a UTF-8 file with one damaged byte is taken for one.
  if (!asked && /^windows/i.test(encoding)) {
    notes.warn(0, logWarnings.guessedEncoding({ encoding }));
  }
  const head = decoderFor(encoding).decode(bytes.head, { stream: true });
  async function* pieces(): AsyncGenerator<string> {
    const decoder = decoderFor(encoding);
    for await (const chunk of bytes.chunks) {
      const piece = decoder.decode(chunk, { stream: true });
      if (piece.includes("\ufffd")) {
        notes.warn(0, logWarnings.lostCharacters({ encoding: decoder.encoding }));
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
    throw new RubricError(fileErrors.unknownEncoding({ encoding }));
  }
}
