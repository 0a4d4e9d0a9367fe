import type { JSX } from "preact";
import { EXPLORE_WORDS } from "../../../../messages/authoring/explore-words.ts";
import { ask, asShown } from "../state/api.ts";
import { attempt, state, tell } from "../state/store.ts";
import { addToRules } from "./add-to-rules.ts";

/** The way from a written policy to rules, until the rules name one. */
export function PolicyOffer(): JSX.Element | null {
  const words = EXPLORE_WORDS[state.language];
  if (state.shown?.data.report.policy) return null;
  return (
    <label class="file-choice policy-offer">
      <b>{words.havePolicy}</b>
      <span class="meta">{words.policyHint}</span>
      <input
        type="file"
        class="unseen"
        accept=".md,.markdown,.txt,.docx"
        onChange={({ currentTarget }) => {
          const [file] = currentTarget.files ?? [];
          if (file) attempt(() => draftFrom(file));
          currentTarget.value = "";
        }}
      />
    </label>
  );
}

async function draftFrom(file: File): Promise<void> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const { text, checks, clauses } = await ask("draft", { ...asShown(), name: file.name, base64 });
  addToRules(text.trim());
  tell(EXPLORE_WORDS[state.language].drafted(checks, clauses));
}
