import type { JSX } from "preact";
import type { Verdict } from "../../../model/verdict.ts";
import { usePage } from "../context.tsx";

/** How the row came by its score: costs first, then the caps that hold it down. */
export function ScoreSum({ verdict }: { verdict: Verdict }): JSX.Element {
  const { data, words, say } = usePage();
  const { scoring } = data.report;
  const failed = data.rules.filter((rule) => verdict.rules[rule.id] === "FAIL");
  const left = failed.reduce((score, rule) => score - rule.penalty.cost, scoring.top);
  const steps = [
    [say.fullMarks, scoring.top],
    ...failed.flatMap(({ id, title, penalty: { cost } }) => (cost > 0 ? [[title ?? id, `−${cost}`]] : [])),
    ...failed.flatMap(({ id, title, penalty: { cap } }) =>
      cap === null ? [] : [[title ?? id, say.atMost(cap)]],
    ),
    ...(left < scoring.bottom ? [[say.floor, scoring.bottom]] : []),
  ];
  return (
    <section class="sum">
      <h3>{words.label.score}</h3>
      <dl>
        {[
          ...steps,
          [words.aside(words.outcome[verdict.outcome], words.passMark(scoring.passAt)), verdict.score],
        ].map(([name, figure], at) => (
          <div key={at}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {verdict.worstScore < verdict.score && <p class="meta">{say.couldFallTo(verdict.worstScore)}</p>}
    </section>
  );
}
