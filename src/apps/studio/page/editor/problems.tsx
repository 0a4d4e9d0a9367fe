import type { JSX } from "preact";
import type { Diagnostic } from "../../../../language/diagnostic.ts";
import { WORDS } from "../../../../messages/report/words.ts";
import type { Place } from "../../../../model/ruleset.ts";
import { Badge, Icon } from "../../../../report/page/parts.tsx";
import { edit, goTo, isChecked, replace, textOf } from "../state/files.ts";
import { say, state, update } from "../state/store.ts";
import { refresh } from "../state/watching.ts";
import { MistakeText } from "./mistake-text.tsx";

const MOST_LISTED = 50;

/** Under the editor: each mistake with its fix, and each example that does not hold. */
export function Problems(): JSX.Element {
  const { diagnostics = [], examples = [], absent = [] } = state.watched ?? {};
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  const warnings = diagnostics.filter(({ severity }) => severity === "warning");
  const wrong = examples.filter(({ outcome }) => outcome === "wrong");
  const holding = examples.filter(({ outcome }) => outcome === "holds").length;
  const open = examples.length - holding - wrong.length;
  return (
    <footer class="problems">
      <ul>
        {[...errors, ...warnings].slice(0, MOST_LISTED).map((each, at) => (
          <Mistake key={at} of={each} />
        ))}
        {wrong.map(({ rule, place, expects, status, reason }) => (
          <li key={`${place.file} ${place.line}`}>
            <Icon tone="fail" />
            <p>
              {say.exampleWrong(rule, expects, WORDS[state.language].status[status ?? "NOT_APPLICABLE"])}{" "}
              <span class="muted">{reason}</span>
            </p>
            <PlaceLink place={place} onClick={() => goToLine(place)} />
          </li>
        ))}
      </ul>
      <p role="status">
        <Badge tone={errors.length > 0 ? "fail" : "pass"}>{say.mistakes(errors.length)}</Badge>
        {warnings.length > 0 && <Badge tone="open">{say.warnings(warnings.length)}</Badge>}
        {wrong.length > 0 && <Badge tone="fail">{say.examplesWrong(wrong.length)}</Badge>}
        {holding > 0 && <span>{say.examplesHold(holding)}</span>}
        {open > 0 && <span>{say.examplesOpen(open)}</span>}
        {absent.map((name) => (
          <button key={name} type="button" onClick={() => create(name)}>
            {say.create(name)}
          </button>
        ))}
      </p>
    </footer>
  );
}

function Mistake({ of }: { of: Diagnostic }): JSX.Element {
  const { file, severity, replacement } = of;
  function mend(text: string): void {
    if (!isChecked(file)) return;
    replace(file, of, text);
    goTo(file, { start: of.start + text.length, end: of.start + text.length });
  }
  return (
    <li>
      <Icon tone={severity === "error" ? "fail" : "open"} />
      <p>
        <MistakeText of={of} />
      </p>
      {replacement !== undefined && (
        <button type="button" onClick={() => mend(replacement)}>
          {say.fix}
        </button>
      )}
      <PlaceLink place={of} onClick={() => goTo(file, of)} />
    </li>
  );
}

function PlaceLink({ place: { file, line }, onClick }: { place: Place; onClick(): void }): JSX.Element {
  return (
    <button type="button" class="link" onClick={onClick}>
      {file === state.file ? say.line(line) : `${file}:${line}`}
    </button>
  );
}

function goToLine({ file, line, column }: Place): void {
  const above = textOf(file).split("\n", line - 1);
  const start = above.reduce((length, each) => length + each.length + 1, column - 1);
  goTo(file, { start, end: start });
}

async function create(name: string): Promise<void> {
  edit(name, "");
  await refresh();
  update({ file: name, reveal: { start: 0, end: 0, focus: true } });
}
