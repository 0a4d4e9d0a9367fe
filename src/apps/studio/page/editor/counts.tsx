import { type Extension, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import { type JSX, render } from "preact";
import { whole } from "../../../../messages/phrasing.ts";
import { WORDS } from "../../../../messages/report/words.ts";
import type { RuleFigures } from "../../../../model/figures/compliance.ts";
import { missSentence, percents } from "../../../../report/calibration/misses.ts";
import { unjudgedOf } from "../../../../report/numbers.ts";
import { UNJUDGED } from "../../../../report/page/filter.ts";
import { Icon, type Tone } from "../../../../report/page/parts.tsx";
import type { WatchedFile } from "../../watch.ts";
import { say, showRows, state } from "../state/store.ts";
import { startTeaching } from "../teach/session.ts";

const setCounts = StateEffect.define<DecorationSet>();

/** Beside each rule, how many rows break it, keep it and are left open. They move with the text. */
export const counts: Extension = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (known, { effects, changes }) =>
    effects.find((effect) => effect.is(setCounts))?.value ?? known.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

export function countsFor(file: WatchedFile, text: Text): StateEffect<DecorationSet> {
  const widgets = file.rules.flatMap(({ id, start }) => {
    const figures = state.shown?.data.report.rules.find((rule) => rule.id === id);
    return figures
      ? Decoration.widget({ widget: new CountsWidget(figures), side: 1 }).range(text.lineAt(start).to)
      : [];
  });
  return setCounts.of(Decoration.set(widgets, true));
}

class CountsWidget extends WidgetType {
  readonly #figures: RuleFigures;
  readonly #key: string;

  constructor(figures: RuleFigures) {
    super();
    this.#figures = figures;
    this.#key = JSON.stringify([
      figures.id,
      figures.statuses,
      figures.waiting,
      figures.measured,
      state.language,
    ]);
  }

  override eq(other: CountsWidget): boolean {
    return other.#key === this.#key;
  }

  override toDOM(): HTMLElement {
    const element = document.createElement("span");
    element.className = "counts";
    element.dataset.rule = this.#figures.id;
    render(<Counts rule={this.#figures} />, element);
    return element;
  }
}

function Counts({ rule }: { rule: RuleFigures }): JSX.Element {
  const { id, statuses, covered, waiting } = rule;
  if (covered === 0) return <small>{waiting > 0 ? say.waitsForIntent(waiting) : say.appliesToNone}</small>;
  const all: [keyof typeof say.counts, Tone, number][] = [
    ["FAIL", "fail", statuses.FAIL],
    ["PASS", "pass", statuses.PASS],
    [UNJUDGED, "open", unjudgedOf(rule)],
    ["NOT_APPLICABLE", "idle", statuses.NOT_APPLICABLE],
  ];
  return (
    <>
      {all
        .filter(([, , count]) => count > 0)
        .map(([status, tone, count]) => (
          <button
            key={status}
            type="button"
            class={tone}
            title={say.counts[status](count)}
            aria-label={say.counts[status](count)}
            onClick={() => showRows({ rule: id, status })}
          >
            <Icon tone={tone} />
            {whole(count)}
          </button>
        ))}
      {rule.measured !== undefined && <Misses rule={rule} />}
    </>
  );
}

function Misses({ rule: { id, measured } }: { rule: RuleFigures }): JSX.Element {
  const words = WORDS[state.language];
  const title = measured ? missSentence(measured, words) : undefined;
  return (
    <button type="button" class="misses" title={title} onClick={() => startTeaching(id, "measure")}>
      {measured?.recall
        ? say.teach.catches(...percents(measured.recall), measured.ruleChanged)
        : words.misses.notMeasured}
    </button>
  );
}
