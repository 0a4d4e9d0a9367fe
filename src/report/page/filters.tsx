import type { JSX } from "preact";
import { traitOfKey } from "../../analysis/traits.ts";
import { STATUSES } from "../../model/verdict.ts";
import { WAIVED } from "../../model/waiver.ts";
import { missingName } from "../sentences.ts";
import { TOOL_FIGURES } from "../tables.ts";
import { type Page, usePage } from "./context.tsx";
import { UNJUDGED } from "./filter.ts";
import { Link, OUTCOMES } from "./parts.tsx";
import { FILTERS, type Filter, rowsOf } from "./view.ts";

export function Filters({ filter }: { filter: Filter }): JSX.Element {
  const page = usePage();
  const { data, words, say, onView } = page;
  const select = (
    name: keyof Filter,
    label: string,
    any: string,
    options: [value: string, text: string][],
  ): JSX.Element => (
    <select
      aria-label={label}
      value={filter[name] ?? ""}
      onChange={(event) => onView(rowsOf({ ...filter, ...choice(name, event.currentTarget.value, filter) }))}
    >
      {[["", any], ...options].map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>
  );
  const statuses = STATUSES.map((status): [string, string] => [status, words.status[status]]);
  return (
    <search class="filters">
      <input
        type="search"
        aria-label={say.search}
        placeholder={say.search}
        value={filter.search ?? ""}
        onInput={(event) =>
          onView(rowsOf({ ...filter, search: event.currentTarget.value || undefined }), "replace")
        }
      />
      {select(
        "outcome",
        words.label.outcome,
        say.anyOutcome,
        OUTCOMES.map((outcome) => [outcome, words.outcome[outcome]]),
      )}
      {select(
        "rule",
        words.label.rule,
        say.anyRule,
        data.rules.map(({ id, title }) => [id, title ?? id]),
      )}
      {select("status", say.status, say.anyStatus, [...statuses, [UNJUDGED, words.label.unjudged]])}
      {chipsOf(filter, page).map(([name, text]) => (
        <Link
          key={name}
          class="chip set"
          title={say.remove(text)}
          to={rowsOf({ ...filter, [name]: undefined })}
        >
          <span class="line">{text}</span> <span aria-hidden="true">×</span>
        </Link>
      ))}
      {FILTERS.some((name) => filter[name] !== undefined) && <Link to={rowsOf({})}>{say.clear}</Link>}
    </search>
  );
}

/** Whoever picks a rule wants its failures first, and no longer the cluster that they came from. */
function choice(name: keyof Filter, value: string, { status = "FAIL" }: Filter): Filter {
  if (name !== "rule") return { [name]: value || undefined };
  return {
    rule: value || undefined,
    status: value ? status : undefined,
    cluster: undefined,
    trigger: undefined,
    trait: undefined,
  };
}

/** The filters that came from a figure and have no control of their own. */
function chipsOf(filter: Filter, { data, words, say }: Page): [keyof Filter, string][] {
  const { label, pair } = words;
  const breakdown = data.report.breakdowns[Number(filter.breakdown)];
  const dimension = breakdown?.by === "column" ? breakdown.column : label[breakdown?.by ?? "intent"];
  const texts: { [Name in keyof Filter]: (value: string) => string } = {
    redline: (value) =>
      value === "open" ? pair(words.severity.redline, words.outcome.UNDECIDED) : words.severity.redline,
    cluster: (key) => data.report.clusters.find((cluster) => cluster.key === key)?.title ?? key,
    trigger: (value) => pair(label.patterns, value),
    trait: (key) => words.trait[traitOfKey(key).by](traitOfKey(key).text),
    score: (value) => pair(label.score, value),
    questions: (value) =>
      pair(words.section.questions, new Map(Object.entries(words.questionsCheck)).get(value) ?? value),
    missing: (missing) =>
      pair(
        say.lacks,
        missingName(data.report.blindSpots.find((spot) => spot.missing === missing) ?? { missing }, words),
      ),
    cause: (value) => (value === WAIVED ? words.waiver.status : pair(say.cause, value)),
    intent: () => say.intentOpen,
    breakdown: () => pair(dimension, filter.group || label.none),
    tool: (value) => pair(label.tool, value),
    errors: () => say.withToolError,
    flipped: () => say.flipped,
    missed: (value) => pair(say.missed, label[TOOL_FIGURES.find((name) => name === value) ?? "none"]),
  };
  return FILTERS.flatMap((name): [keyof Filter, string][] => {
    const [value, text] = [filter[name], texts[name]];
    return value !== undefined && text ? [[name, text(value)]] : [];
  });
}
