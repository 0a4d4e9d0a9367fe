import type { JSX } from "preact";
import { WORDS } from "../../../../messages/report/words.ts";
import { Icon, TONES } from "../../../../report/page/parts.tsx";
import type { ShownRow } from "../../../../report/page-data.ts";
import { keepExample, rulesFor } from "../results/row-actions.tsx";
import { say, state } from "../state/store.ts";
import { Modal } from "./modal.tsx";

export function ExampleDialog({ row }: { row: ShownRow }): JSX.Element {
  const words = WORDS[state.language];
  return (
    <Modal title={say.keepExample}>
      <p class="muted">{say.exampleHint}</p>
      <ul class="panel flush entries">
        {rulesFor(row).map(({ id, title }) => {
          const status = row.verdict.rules[id] ?? "NOT_APPLICABLE";
          return (
            <li key={id}>
              <Icon tone={TONES[status]} />
              <p>
                {title ?? id}
                <span class="meta">{`${id} · ${words.status[status]}`}</span>
              </p>
              {(["fails", "passes"] as const).map((expects) => (
                <button key={expects} type="button" onClick={() => keepExample(row, id, expects)}>
                  {say.should[expects]}
                </button>
              ))}
            </li>
          );
        })}
      </ul>
    </Modal>
  );
}
