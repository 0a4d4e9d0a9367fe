import type { JSX } from "preact";
import { WAIVED } from "../../../model/waiver.ts";
import { usedWaivers, waiverNote } from "../../waiver-notes.ts";
import { usePage } from "../context.tsx";
import { Link } from "../parts.tsx";
import { rowsOf } from "../view.ts";
import { Section } from "./section.tsx";

export function Waivers(): JSX.Element {
  const { data, words } = usePage();
  return (
    <Section name="waivers" lead={words.waiver.lead}>
      <ul class="panel flush notes">
        {usedWaivers(data.report).map((use) => (
          <li key={use.place}>
            <Link to={rowsOf({ rule: use.rule, cause: WAIVED })}>{waiverNote(use, words)}</Link>
          </li>
        ))}
      </ul>
    </Section>
  );
}
