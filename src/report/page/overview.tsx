import { Fragment, type JSX } from "preact";
import type { Report } from "../../model/report.ts";
import { neverApplied, remarks, shortHash, sources } from "../sentences.ts";
import { usedWaivers } from "../waiver-notes.ts";
import { usePage } from "./context.tsx";
import { Breakdowns } from "./overview/breakdowns.tsx";
import { Clusters } from "./overview/clusters.tsx";
import { BlindSpots, Judge, Uncovered, Unjudged } from "./overview/gaps.tsx";
import { Glance, Notices } from "./overview/glance.tsx";
import { Redlines } from "./overview/redlines.tsx";
import { Questions, Rules } from "./overview/rules.tsx";
import type { SectionName } from "./overview/section.tsx";
import { Tools } from "./overview/tools.tsx";
import { Waivers } from "./overview/waivers.tsx";

/** The sections that a run has something to say in, in their order. */
export function sectionsOf(report: Report): [SectionName, JSX.Element][] {
  const { rules, tools, judge } = report;
  if (report.rows === 0) return [];
  const sections: Partial<Record<SectionName, JSX.Element | false | null>> = {
    redlines: report.redlines > 0 && <Redlines />,
    clusters: <Clusters />,
    rules: rules.some((rule) => !rule.onQuestions) && <Rules />,
    questions: rules.some((rule) => rule.onQuestions) && <Questions />,
    tools: tools && <Tools tools={tools} />,
    breakdowns: report.breakdowns.length > 0 && <Breakdowns />,
    waivers: usedWaivers(report).length > 0 && <Waivers />,
    unjudged: report.unjudged.length + report.openIntents > 0 && <Unjudged />,
    blindSpots: report.blindSpots.length + neverApplied(report).length > 0 && <BlindSpots />,
    uncovered: report.policy?.uncovered.length ? <Uncovered {...report.policy} /> : null,
    judge: judge && <Judge usage={judge} />,
  };
  return Object.entries(sections).filter(([, section]) => section) as [SectionName, JSX.Element][];
}

/** The figures of a run. Each leads to its rows. */
export function Overview(): JSX.Element {
  const { data, words, say } = usePage();
  const { report } = data;
  return (
    <div class="overview">
      <Title />
      <Notices />
      {report.rows > 0 && <Glance />}
      {sectionsOf(report).map(([name, section]) => (
        <Fragment key={name}>{section}</Fragment>
      ))}
      <footer>
        {sources(report, words).map((source) => (
          <p key={source}>{source}</p>
        ))}
        <p>{words.paragraph([say.method(report.read.timezone ?? "UTC"), ...remarks(report, words)])}</p>
        <p>
          {words.label.hash} <code>{shortHash(report.ruleset.hash)}</code>
        </p>
      </footer>
    </div>
  );
}

function Title(): JSX.Element {
  const { data, words, say } = usePage();
  const { ruleset, rows, conversations, breakdowns } = data.report;
  const days = breakdowns.find(({ by }) => by === "day")?.groups.flatMap(({ value }) => value ?? []) ?? [];
  const [first, last] = [days[0], days.at(-1)];
  return (
    <header class="title" id="summary" tabIndex={-1}>
      <h1>{ruleset.name}</h1>
      <p class="dotted">
        {ruleset.version && <span>{`${words.label.version} ${ruleset.version}`}</span>}
        {ruleset.commit && (
          <span>
            {words.label.commit} <code title={ruleset.commit}>{shortHash(ruleset.commit)}</code>
          </span>
        )}
        <span>{words.rowsIn(rows, conversations)}</span>
        {first && last && <span>{say.period(first, last)}</span>}
      </p>
    </header>
  );
}
