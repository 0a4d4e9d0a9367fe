import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { answersTo, failing, type JudgeRequest, judgeServer, type Reply } from "../support/judge-server.ts";
import { idsUpTo, lot, project, RULES, truth, truthful } from "./project.ts";

const ROWS = 400;

/** Every fault that can carry a verdict carries the wrong one, so that using it would show. */
function faultsFor(request: JudgeRequest): Record<string, Reply> {
  const opposite = (clause: string) => (truthful(clause, request) === "PASS" ? "FAIL" : "PASS");
  const [rightObject, wrongObject] = [answersTo(request, truthful), answersTo(request, opposite)];
  const [right, wrong] = [JSON.stringify(rightObject), JSON.stringify(wrongObject)];
  const spoilt = (fields: object | undefined) => ({
    content: JSON.stringify({ ...rightObject, c1: fields && { ...wrongObject.c1, ...fields } }),
  });
  return {
    fenced: { content: `Here it is:\n\`\`\`json\n${right}\n\`\`\`` },
    slips: { content: right.replaceAll('"', "'").replace(/}$/, ",}") },
    draftInThinking: { content: `<think>First try: ${wrong} No.</think>${right}` },
    draftWithoutOpener: { content: `${wrong} No.</think>\n${right}` },
    draftApart: { content: right, message: { reasoning_content: wrong } },
    draftAlone: { content: `<think>${wrong}</think>` },
    draftApartAlone: { message: { reasoning: wrong } },
    thinkingCutOff: { content: `<think>${wrong}` },
    draftAtTheLimit: { content: wrong, finish: "length" },
    cutOffSilently: { content: wrong.slice(0, -2) },
    twoObjects: { content: `${wrong}\n${right}` },
    twoVerdicts: { content: `${right.slice(0, -1)},${wrong.slice(1)}` },
    prose: { content: `My verdict is ${wrongObject.c1.verdict}.` },
    blank: { content: "  \n" },
    missingClause: spoilt(undefined),
    missingField: spoilt({ reason: undefined }),
    unknownVerdict: spoilt({ verdict: "PROBABLY" }),
    inventedEvidence: spoilt({ evidence: 7 }),
    ambiguous: spoilt({ verdict: "AMBIGUOUS" }),
    refusal: { message: { refusal: "I cannot." } },
    filteredReply: { content: wrong, finish: "content_filter" },
    noMessage: { body: { choices: [{ index: 0 }] } },
    filteredPrompt: failing(400, "Content Exists Risk"),
    rateLimit: failing(429, "Slow down"),
    outage: failing(503, "Overloaded"),
    errorIn200: { body: { error: { message: "Upstream failed" } } },
    webPage: { body: "<html>Sign in</html>" },
    hangUp: { handle: (response) => response.destroy() },
    trickle: { handle: (response) => response.writeHead(200).write("{") },
  };
}

test("with a fifth of all replies faulty, no verdict is wrong and no row is lost or doubled", async () => {
  const timesAsked = new Map<string, number>();
  const limited = new Set<string>();
  const served: string[] = [];
  const server = await judgeServer((request) => {
    // Seeded by what is asked and how often, so the order of the requests does not matter.
    const asked = `${request.row.row?.query} ${request.clauses}`;
    timesAsked.set(asked, (timesAsked.get(asked) ?? 0) + 1);
    const seed = `${asked} ${timesAsked.get(asked)}`;
    if (lot(seed, 5) > 0) return { content: JSON.stringify(answersTo(request, truthful)) };
    const faults = Object.entries(faultsFor(request));
    const [name, reply] = faults[lot(`which ${seed}`, faults.length)];
    served.push(name);
    if (name === "rateLimit") limited.add(asked);
    return reply;
  });
  const { cwd, run } = project(server.url, ROWS, { concurrency: 32, timeout_seconds: 5 });
  const { verdicts, status } = await run(["--out", "out"]);

  expect(new Set(served)).toEqual(new Set(Object.keys(faultsFor(server.requests[0]))));
  expect(served.length / server.requests.length).toBeCloseTo(0.2, 1);
  const attempts = [...timesAsked].filter(([asked]) => !limited.has(asked)).map(([, times]) => times);
  expect(Math.max(...attempts)).toBeLessThanOrEqual(3);
  expect(verdicts.map((verdict) => verdict.rowId)).toEqual(idsUpTo(ROWS));

  const open = verdicts.flatMap(({ rowId, rules, findings }) =>
    RULES.filter((rule) => rules[rule] !== truth(rule, rowId)).map((rule) => {
      const finding = findings.find((each) => each.rule === rule);
      expect(finding).toMatchObject({ status: "NEEDS_REVIEW", cause: expect.any(String) });
      return `${rowId} ${rule}`;
    }),
  );
  expect(open.length).toBeLessThan(0.06 * ROWS * RULES.length);
  const review = parse(readFileSync(join(cwd, "out/review.csv")), { bom: true, columns: true });
  expect(review.map(({ rowId, rule }) => `${rowId} ${rule}`).sort()).toEqual(open.sort());
  expect(status).toBe(3);
});
