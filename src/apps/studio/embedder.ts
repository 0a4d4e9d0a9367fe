import { notices } from "../../messages/cli/notices.ts";
import { say } from "../../messages/say.ts";
import type { FoundSettings } from "../../project/settings/file.ts";
import { type Embed, embedderFor } from "../../services/embeddings/embed.ts";
import { printable } from "../../text/printable.ts";

/** The page works the same without embeddings, so a failure is told in the terminal where the studio was started. */
export function studioEmbedder({
  settings: { embeddings, language },
  folder,
}: FoundSettings): Embed | undefined {
  return embedderFor(embeddings, {
    folder,
    language,
    warn: (text) => console.error(printable(say(notices.warning({ text }), language))),
  });
}
