import { intentLookup } from "../../engine/intents.ts";
import { quoted } from "../../ingest/report.ts";
import { intentLabels } from "../../messages/store/intent-labels.ts";
import { labelProblems } from "../../messages/store/labels.ts";
import type { IntentAnswer } from "../../model/answers.ts";
import type { Row } from "../../model/row.ts";
import type { Intent } from "../../model/ruleset.ts";
import { fold } from "../../text/fold.ts";
import { rowFingerprint } from "./fingerprint.ts";
import { INTENT_LINE, NO_INTENT_LABEL } from "./format.ts";
import type { LabelLine } from "./read.ts";
import type { UnusedLabels } from "./unused.ts";

const NONE_WORDS = [NO_INTENT_LABEL, "none", "无", "没有", "都不是"];

export function isIntentLine({ rule }: LabelLine): boolean {
  return [INTENT_LINE, "(意图)"].includes(fold(rule));
}

/** People's choices of intent, which stand in for the judge's. A line's label is an intent's name. */
export class IntentLabels {
  readonly byRow = new Map<string, { line: LabelLine; intent: string | null }[]>();
  readonly #ids: string[];
  readonly #lookUp: (name: string) => string | undefined;
  readonly #unused: UnusedLabels;

  constructor(intents: Intent[], unused: UnusedLabels) {
    this.#ids = intents.map(({ id }) => id);
    this.#lookUp = intentLookup(intents);
    this.#unused = unused;
  }

  add(line: LabelLine): void {
    if (line.label === "" || line.model) return;
    const intent = this.#lookUp(line.label) ?? (NONE_WORDS.includes(fold(line.label)) ? null : undefined);
    if (intent === undefined)
      this.#unused.add(
        line.place,
        intentLabels.notAnIntent({ text: quoted(line.label), intents: this.#ids }),
      );
    else if (!this.byRow.get(line.rowId)?.push({ line, intent }))
      this.byRow.set(line.rowId, [{ line, intent }]);
  }

  of(row: Row): IntentAnswer | undefined {
    const fresh = this.byRow.get(row.rowId)?.filter(({ line }) => {
      const isFresh = line.rowFingerprint === "" || line.rowFingerprint === rowFingerprint(row);
      if (!isFresh) this.#unused.add(line.place, labelProblems.staleRow());
      return isFresh;
    });
    if (!fresh?.[0]) return undefined;
    const [{ intent }] = fresh;
    if (fresh.every((each) => each.intent === intent))
      return { status: "CHOSEN", intent, reason: "", labelled: true };
    for (const { line } of fresh) this.#unused.add(line.place, labelProblems.contradicted());
    return undefined;
  }
}
