import { cueMistakes } from "../../messages/mistakes/cues.ts";
import { CUE_KINDS, type Cue, type CueKind } from "../../model/cue.ts";
import type { Message } from "../../model/message.ts";
import { isOnlySigns } from "../../text/normalized-text.ts";
import type { Files } from "../files.ts";
import { stringValue } from "../parse/literals.ts";
import { complain } from "./context.ts";

/** The cues of all of a ruleset's files. Each mark for a term's place is spelt `…`. */
export function checkCues({ declarations }: Files): Cue[] {
  return declarations.flatMap((declaration) => {
    const kind = CUE_KINDS.find((each) => declaration.kind === `${each} cues`);
    if (!kind || !("values" in declaration)) return [];
    return declaration.values.flatMap((token) => {
      const text = stringValue(token)
        .replace(/\s*(?:…+|\.{3,}|。{3,})\s*/g, "…")
        .trim()
        .replace(/…$/, "");
      const problem = problemOf(kind, text);
      return problem ? (complain(declaration, token, { code: "bad-cue", ...problem }) ?? []) : { kind, text };
    });
  });
}

function problemOf(kind: CueKind, text: string): { message: Message; fix: Message } | undefined {
  if (isOnlySigns(text)) return { message: cueMistakes.noWord(), fix: cueMistakes.writeWords() };
  if (text.lastIndexOf("…") > 0) return { message: cueMistakes.gapInside(), fix: cueMistakes.writeWords() };
  const hasTerm = kind !== "ending" && kind !== "harmless";
  return text.startsWith("…") && !hasTerm
    ? { message: cueMistakes.noTerm(), fix: cueMistakes.removeGap() }
    : undefined;
}
