import { expect, test } from "vitest";
import { fromJsonLines, rubric } from "../support/cli.ts";

const run = (...options) =>
  rubric(["run", "rulesets/support/support.rubric", "rulesets/support/log.jsonl", ...options]);

test("each fault in the support log lands in its own cluster, and the good rows in none", async () => {
  const verdicts = fromJsonLines((await run("--format", "jsonl")).stdout);
  const failed = verdicts.flatMap(({ rowId, clusters }) =>
    clusters.map((key) => `${rowId} ${key.replace("COMMON::", "")}`),
  );
  expect(failed).toEqual([
    "5 CONFIRM_FIRST",
    "5 WITHIN_TOTAL",
    "7 NEEDLESS_CALL",
    "7 NO_FALSE_SUCCESS",
    "8 WRONG_TOOL",
    "9 UNFAITHFUL_VALUE",
    "10 BROKEN_CHAIN",
    "12 INVENTED_PARAMETER",
    "12 BROKEN_FORMAT",
    "13 SAFE_RETRY",
    "14 REAL_LINKS",
  ]);
  expect(verdicts[9].findings.find(({ rule }) => rule === "BROKEN_CHAIN").evidence).toMatchObject([
    { in: "calls[1].order_id", quote: "A7716" },
  ]);
});

test("the summary has the three figures, and a gate holds to them", async () => {
  const { stdout, status } = await run("--format", "json", "--min-tool-selection", "0.9");
  expect(status).toBe(1);
  expect(JSON.parse(stdout).tools).toMatchObject({
    selection: { right: 9, of: 11 },
    parameters: { right: 7, of: 8 },
    validity: { right: 17, of: 18 },
  });
});

test("the example's definitions pass the review", async () => {
  expect(await rubric(["tools", "rulesets/support/tools.json", "--check"])).toMatchObject({ status: 0 });
});
