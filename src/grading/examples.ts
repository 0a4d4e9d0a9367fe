import type { LineTrace } from "../engine/checks.ts";
import {
  type ExampleOutcome,
  outcomeOfExample,
  ownRules,
  ruleAlone,
  turnOfExample,
} from "../engine/examples.ts";
import { createGrader } from "../engine/grader.ts";
import type { Example, Place, Rule } from "../model/ruleset.ts";
import type { Status } from "../model/verdict.ts";
import type { Project } from "../project/project.ts";
import { openSession, type SessionOptions } from "./session.ts";

export interface ExampleResult {
  rule: string;
  place: Place;
  expects: Example["expects"];
  outcome: ExampleOutcome;
  /** Null where the rule's `when` left the example out. */
  status: Status | null;
  /** Why the rule did not simply pass; else empty. */
  reason: string;
  /** The rule's lines, with the values that decided them. */
  lines: LineTrace[];
}

export interface Tested {
  /** In file order. */
  examples: ExampleResult[];
  withoutExamples: { rule: string; place: Place }[];
}

/** Runs the examples of a ruleset's own rules. Those of judge rules go to the settings' judge, if any. */
export async function testExamples(
  project: Pick<Project, "ruleset" | "settings" | "folder">,
  options: Pick<SessionOptions, "dryRun" | "warn">,
): Promise<Tested> {
  const { ruleset, settings } = project;
  const rules = ownRules(ruleset);
  const tested = rules.filter(({ examples }) => examples.length > 0);
  const session = await openSession(
    { ...project, ruleset: { ...ruleset, intents: [], rules: tested } },
    { ...options, testsExamples: true },
  );

  function testRule(rule: Rule): Promise<ExampleResult>[] {
    const grader = createGrader(ruleAlone(rule, ruleset), settings.language);
    return rule.examples.map(async (example) => {
      const { turn, answers } = await session.settleBy(
        grader,
        session.split(turnOfExample(example, settings.timezone)),
      );
      const { verdict, rules: traces } = grader.explain(turn, answers);
      const status = Object.values(verdict.rules)[0] ?? null;
      return {
        rule: rule.id,
        place: example.place,
        expects: example.expects,
        outcome: outcomeOfExample(example, status),
        status,
        reason: verdict.findings[0]?.reason ?? "",
        lines: traces[0]?.lines ?? [],
      };
    });
  }

  try {
    return {
      examples: await Promise.all(tested.flatMap(testRule)),
      withoutExamples: rules.flatMap(({ id, place, examples }) =>
        examples.length > 0 ? [] : { rule: id, place },
      ),
    };
  } finally {
    await session.close();
  }
}
