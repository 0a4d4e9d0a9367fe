import { beforeEach, expect, test } from "vitest";
import { FILES, JUDGED, RULES, settingsFor, withBareGit } from "../studio/support.ts";
import { accessibilityFaults } from "../support/browser.ts";
import { toJsonLines } from "../support/cli.ts";
import { deciding, failing, judgeServer } from "../support/judge-server.ts";
import { openStudio } from "./support.ts";

beforeEach(withBareGit);

const MANY = toJsonLines(Array.from({ length: 30 }, (_, at) => ({ query: `Q${at}`, answer: "A" })));
const judgedBy = (judge, settings = "") => ({
  ...FILES,
  "rules.rubric": JUDGED,
  "log.jsonl": MANY,
  "rubric.yaml": settingsFor(judge) + settings,
});

test("Explain says kept or broken, and names the exception that let a row pass", async () => {
  const rules = 'rule SURE\n  forbid answer mentions "certain" except "certain to be safe"\n';
  const { page, click, see } = await openStudio({ ...FILES, "rules.rubric": rules }, {}, { locale: "zh-CN" });
  await page.getByText("Is it safe?").click();
  await click("解释");
  await see(".explanation details[open]", /遵守.*例外“certain to be safe”/s);
  expect(await accessibilityFaults(page)).toEqual([]);
});

test("in a fresh folder Changes compares with the starter rules, and Next stays among the flipped rows", async () => {
  const { "log.jsonl": log } = FILES;
  const { page, click, see, typeAtEnd } = await openStudio(
    { "log.jsonl": log },
    {},
    { viewport: { width: 1500, height: 800 } },
  );
  await typeAtEnd('\nrule MINE\n  forbid query mentions "last", "open"\n');
  await page.getByRole("button", { name: /^Changes \d/ }).click();
  await see(".compared", "the starter rules");
  await page.getByRole("button", { name: /Will it last.*Now fails MINE/ }).click();
  await click("Next");
  await see(".row-view h2", "Row c");
});

test("Stop stays while the rules have a mistake", async () => {
  const held = [];
  const judge = await judgeServer(async (request) => {
    await new Promise((resolve) => held.push(resolve));
    return deciding(() => "PASS")(request);
  });
  const { click, see, typeAtEnd } = await openStudio(judgedBy(judge));
  await click("Judge 30 rows…");
  await click("Run the judge");
  await typeAtEnd("forbd");
  await see(".totals", "Old result");
  await click("Stop");
  await see(".notice", "Stopped after 0 of 30 rows");
  for (const release of held) release();
});

test("the judge dialog tells of the budget, and what is left is counted anew", async () => {
  const { page, click, see } = await openStudio(judgedBy(await judgeServer(), "  budget:\n    calls: 4\n"));
  await click("Judge 30 rows…");
  await see("dialog", "allows 4 calls");
  await click("Run the judge");
  await see(".notice", /budget is spent.*Then judge the remaining rows/);
  await page.getByRole("button", { name: "Judge 26 rows…" }).waitFor();
});

test("rows that were never sent need no review", async () => {
  const judge = await judgeServer(() => failing(401, "Bad key"));
  const { click, see, watch } = await openStudio(judgedBy(judge));
  await click("Judge 30 rows…");
  await click("Run the judge");
  await see(".notice", "start the studio again");
  const { statuses } = (await watch()).result.report.rules.at(-1);
  expect(statuses.NEEDS_REVIEW).toBeLessThanOrEqual(judge.requests.length);
  expect(statuses.NOT_RUN).toBeGreaterThan(20);
});

test("the accessibility checker finds no fault on any tab", async () => {
  const { page, click, see } = await openStudio({ ...FILES, "rules.rubric": RULES });
  const faults = [];
  for (const [tab, sign] of [
    ["Rows", ".row-view"],
    ["Summary", ".glance"],
    ["Explore", ".tab-body h2"],
    ["Teach", ".question"],
    ["Changes", ".nothing"],
  ]) {
    await click(tab);
    await see(sign, /./);
    faults.push(...(await accessibilityFaults(page)).map((fault) => `${tab}: ${fault}`));
  }
  expect(faults).toEqual([]);
});
