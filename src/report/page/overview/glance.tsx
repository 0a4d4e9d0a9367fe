import type { JSX } from "preact";
import { whole } from "../../../messages/phrasing.ts";
import { cleanToShow } from "../../clean-conversations.ts";
import { percent, share, span } from "../../numbers.ts";
import { caveats, estimateNotes, warningsOf } from "../../sentences.ts";
import { usePage } from "../context.tsx";
import { Count, Icon, Link, OUTCOMES, OutcomeBar, StackedBar, TONES } from "../parts.tsx";
import { rowsOf } from "../view.ts";

export function Notices(): JSX.Element | null {
  const { data, words, say } = usePage();
  const warnings = warningsOf(data.report, words);
  const { dryRun, unjudged, openIntents } = data.report;
  const dryRunNote =
    dryRun && unjudged.length + openIntents > 0
      ? [words.paragraph([words.dryRun[dryRun], ...estimateNotes(data.report, words)])]
      : [];
  const capped =
    data.rows.length < data.report.rows ? [words.embedded(data.rows.length, data.report.rows)] : [];
  const notes = [...caveats(data.report, words), ...dryRunNote, ...capped];
  if (notes.length + warnings.length === 0) return null;
  return (
    <div class="notices">
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
      {warnings.length > 0 && (
        <details>
          <summary>{say.warnings(warnings.length)}</summary>
          {warnings.map((warning) => (
            <p key={warning} class="text">
              {warning}
            </p>
          ))}
        </details>
      )}
    </div>
  );
}

export function Glance(): JSX.Element {
  return (
    <div class="glance">
      <Outcomes />
      <CleanConversations />
      <Redlines />
      <Scores />
    </div>
  );
}

function Outcomes(): JSX.Element {
  const { data, words, say } = usePage();
  const { outcomes, rows, passRate, passInterval, starter } = data.report;
  return (
    <section class="panel">
      <h2>{words.label.passRate}</h2>
      <p class="headline">
        <strong>{percent(starter ? null : passRate)}</strong>
        {starter ? (
          <span>{words.noPassRate}</span>
        ) : (
          <span>
            {outcomes.UNDECIDED > 0 && <span>{say.upTo(share(rows - outcomes.FAIL, rows))}</span>}
            <span>{say.passRateNote(span(passInterval))}</span>
          </span>
        )}
      </p>
      <OutcomeBar outcomes={outcomes} />
      <dl class="figures">
        {OUTCOMES.map((outcome) => (
          <div key={outcome}>
            <dt>
              <Icon tone={TONES[outcome]} />
              {words.outcome[outcome]}
            </dt>
            <dd>
              <Count of={outcomes[outcome]} filter={{ outcome }} />{" "}
              {!starter && <small>{share(outcomes[outcome], rows)}</small>}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function CleanConversations(): JSX.Element | null {
  const { data, words } = usePage();
  const figure = cleanToShow(data.report);
  if (!figure) return null;
  const counts = { PASS: figure.clean, FAIL: figure.failing, UNDECIDED: figure.undecided };
  return (
    <section class="panel clean">
      <h2>{words.conversation.clean}</h2>
      <p class="headline">
        <strong>{percent(figure.rate)}</strong>
        <span>{words.conversation.cleanMeans}</span>
      </p>
      <OutcomeBar outcomes={counts} />
      <dl class="figures">
        {OUTCOMES.map((outcome) => (
          <div key={outcome}>
            <dt>
              <Icon tone={TONES[outcome]} />
              {words.conversation.outcome[outcome]}
            </dt>
            <dd>
              {outcome === "PASS" || counts[outcome] === 0 ? (
                whole(counts[outcome])
              ) : (
                <Link to={{ ...rowsOf({ outcome }), transcript: "yes" }}>{whole(counts[outcome])}</Link>
              )}{" "}
              <small>{share(counts[outcome], figure.all)}</small>
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function Redlines(): JSX.Element {
  const { data, words, say } = usePage();
  const { redlines, openRedlines } = data.report;
  return (
    <section class={redlines > 0 ? "panel alarm" : "panel"}>
      <h2>
        {redlines > 0 && <Icon tone="redline" />}
        {words.section.redlines}
      </h2>
      <p class="headline">
        <strong>{redlines > 0 ? <Count of={redlines} filter={{ redline: "yes" }} /> : "0"}</strong>
      </p>
      <p>{say.redlineRows(redlines)}</p>
      {openRedlines > 0 && (
        <p class="footnote">
          <Link to={rowsOf({ redline: "open" })}>{words.openRedlines(openRedlines)}</Link>
        </p>
      )}
    </section>
  );
}

function Scores(): JSX.Element {
  const { data, words } = usePage();
  const { scores, scoring } = data.report;
  const most = Math.max(...scores.map(({ final, open }) => final + open));
  return (
    <section class="panel">
      <h2>
        {words.section.scores} <small>{words.passMark(scoring.passAt)}</small>
        {scores.some(({ open }) => open > 0) && (
          <small class="key">
            <span class="fill open" /> {words.label.couldFall}
          </small>
        )}
      </h2>
      <ol class="scores">
        {scores.map(({ score, final, open }, at) => {
          const passes = score >= scoring.passAt;
          const underMark = !passes && (scores[at - 1]?.score ?? score) >= scoring.passAt;
          return (
            <li
              key={score}
              class={underMark ? "under-mark" : undefined}
              title={open > 0 ? words.couldFall(open) : undefined}
            >
              <b>{score}</b>
              <span class="track">
                <span style={{ width: `${(100 * (final + open)) / most}%` }}>
                  <StackedBar
                    parts={[
                      [passes ? "pass" : "fail", final],
                      ["open", open],
                    ]}
                  />
                </span>
              </span>
              <span class="number">
                <Count of={final + open} filter={{ score: String(score) }} />
                {open > 0 && <span class="unseen">{words.couldFall(open)}</span>}
              </span>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
