import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { openPage } from "../support/browser.ts";
import { folderWith, root, rubric, toJsonLines } from "../support/cli.ts";

const RULES = `ruleset "Shop <b>assistant</b>" version "2.1"

rule NO_PROMISE "No promises"
  severity redline
  forbid answer mentions "guarantee", "certain"
  advice "Say what is likely."

rule NO_COUPON "No coupons"
  forbid any "coupon" card

rule SOURCED "Prices come from the catalogue"
  require answer contains column "price"

rule HELPFUL "The answer helps"
  when query mentions "refund"
  judge visible answer "It says what to do next."

question rule NO_RIVAL "No rival in a question"
  forbid any question mentions "Acme"
`;

const MARKUP = '</script><!--<img src="x" onerror="document.title=1"><script>document.title=1</script>';

const LOG = [
  {
    id: "a2",
    session_id: "a",
    request_time: "2026-03-02 10:05",
    query: "Will it last?",
    answer: "<think>They want comfort.</think>We guarantee it for ever.",
  },
  {
    id: "a1",
    session_id: "a",
    request_time: "2026-03-02 10:00",
    query: "I need a kettle.",
    answer: "Try the steel one.",
  },
  { id: "b1", query: "When does it come?", answer: "It is certain to come today." },
  {
    id: "c1",
    query: "Any offers?",
    answer: 'Yes.\n{"card":"coupon","code":"TEN"}\n{"card":"questions","items":["Is Acme cheaper?"]}',
  },
  { id: "d1", query: "I want a refund.", answer: "请把订单号发给我。", channel: "app" },
  { id: MARKUP, query: MARKUP, answer: MARKUP, channel: MARKUP },
];

const SHOP = ["shop.rubric", "log.jsonl", "--by", "channel"];
const SUPPORT = ["support.rubric", "log.jsonl"].map((name) => join(root, "rulesets/support", name));

async function openReport(options = {}, inputs = SHOP) {
  const cwd = folderWith({ "shop.rubric": RULES, "log.jsonl": toJsonLines(LOG) });
  const { status, stderr } = await rubric(["run", ...inputs, "--out", "run"], { cwd });
  expect(status, stderr).toBe(0);
  return openPage(pathToFileURL(join(cwd, "run/report.html")).href, { offline: true, ...options });
}

const listed = (page) => page.locator(".list li").count();
const openRow = (page) => page.locator(".row-view h2").innerText();

test("a cluster leads to its evidence, and the link to the same view", async () => {
  const page = await openReport();
  const cluster = page.locator("#clusters details").first();
  expect(await cluster.innerText()).toMatch(/No promises[\s\S]*Say what is likely/);
  await cluster.getByRole("link", { name: "See the 2 rows" }).click();
  expect(await listed(page)).toBe(2);
  expect(await page.locator(".conversation mark").allInnerTexts()).toEqual(["guarantee"]);
  expect(await page.locator(".sum").innerText()).toMatch(
    /Full marks\s+5\s+No promises\s+at most 1\s+Fail.*\s+1/,
  );

  for (const [fold, text] of [
    ["Thinking", "They want comfort."],
    ["1 earlier turn", "Try the steel one."],
  ]) {
    expect(await page.locator(".turn").getByText(text).isVisible()).toBe(false);
    await page.locator(".conversation").getByText(fold).click();
    expect(await page.locator(".turn").getByText(text).isVisible()).toBe(true);
  }

  await page.getByRole("link", { name: /When does it come/ }).click();
  await page.reload();
  expect(await openRow(page)).toContain("b1");
  await page.goBack();
  await page.goBack();
  await cluster.getByRole("link", { name: /^certain/ }).click();
  expect([await listed(page), await openRow(page)]).toEqual([1, expect.stringContaining("b1")]);
});

test("every count leads to just that many rows", async () => {
  const page = await openReport();
  const links = await page
    .locator(".overview a")
    .evaluateAll((all) => all.map((link) => [link.hash, link.textContent]));
  const counts = links.filter(([, text]) => /^\d+$/.test(text));
  expect(counts.length).toBeGreaterThan(30);
  for (const [hash, text] of counts) {
    await page.goto(page.url().replace(/#.*|$/, hash));
    await expect.poll(() => listed(page), { message: hash }).toBe(Number(text));
  }
});

test("a tool figure leads to the rows that missed it, with the calls that were expected", async () => {
  const page = await openReport({}, SUPPORT);
  await page.locator("#tools dd").getByRole("link", { name: "81.8%" }).click();
  expect(await listed(page)).toBe(2);
  await page.goBack();
  await page
    .getByRole("row", { name: /^search_help/ })
    .getByRole("link", { name: "0%" })
    .click();
  expect([await listed(page), await openRow(page)]).toEqual([1, expect.stringContaining("Row 8")]);
  expect(await page.locator(".context").innerText()).toMatch(/Expected calls\s+search_help/);
});

test("a finding names the calls that it is about, and leaves a long check folded", async () => {
  const page = await openReport({}, SUPPORT);
  await page.locator("#redlines li", { hasText: "never more than" }).locator(".example").click();
  expect(await page.locator(".finding > div > .text").first().innerText()).toBe(
    "The field total of the result of get_order is 75, which is less than the field amount of the call to refund (90).",
  );
  expect(await page.locator(".result mark").allInnerTexts()).toEqual(["75"]);
});

test("the rows can be searched, filtered and stepped through by keyboard", async () => {
  const page = await openReport();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page.keyboard.press("j");
  expect(await openRow(page)).toContain("b1");
  await page.keyboard.press("/");
  await page.keyboard.type("KETTLE");
  expect([await listed(page), await openRow(page)]).toEqual([1, expect.stringContaining("a1")]);
  await page.getByRole("searchbox").fill("订单");
  expect(await openRow(page)).toContain("d1");
  await page.getByRole("combobox", { name: "Outcome" }).selectOption("FAIL");
  expect(await page.getByText("No row matches.").isVisible()).toBe(true);
  await page.getByRole("link", { name: "Clear filters" }).click();
  await page.getByRole("combobox", { name: "Rule" }).selectOption("NO_RIVAL");
  expect(await page.locator(".suggested mark").innerText()).toBe("Acme");
  expect(await page.locator(".card.cited").innerText()).toContain("TEN");
});

test("a reader's labels outlast a reload and are saved as a labels file", async () => {
  const page = await openReport();
  await page.locator("#redlines .example").first().click();
  await page.getByRole("button", { name: "Disagree" }).first().click();
  await page.keyboard.press("j");
  await page.getByRole("button", { name: "Agree", exact: true }).first().click();
  await page.reload();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Save 2 labels" }).click(),
  ]);
  expect(parse(readFileSync(await download.path()), { bom: true, columns: true })).toMatchObject([
    { rowId: "a2", rule: "NO_PROMISE", label: "PASS", chosen: "reader" },
    { rowId: "b1", rule: "NO_PROMISE", label: "FAIL" },
  ]);
});

test("logged markup stays text", async () => {
  const page = await openReport();
  await page.getByRole("link", { name: /^Rows/ }).click();
  await page.getByRole("searchbox").fill("onerror");
  expect(await page.locator(".user p").innerText()).toBe(MARKUP);
  expect(await page.locator("img").count()).toBe(0);
  expect(await page.title()).toBe("Shop <b>assistant</b> · Rubric");
});

test("on a phone nothing runs off the screen, in either language", async () => {
  const page = await openReport({ viewport: { width: 360, height: 700 } });
  const width = () => page.evaluate(() => document.documentElement.scrollWidth);
  expect(await width()).toBe(360);
  await page.getByRole("button", { name: "中文" }).click();
  expect(await page.locator("#blindSpots").innerText()).toContain("“price”列");
  await page.getByRole("link", { name: /^明细/ }).click();
  expect(await width()).toBe(360);
  await page.locator(".list li a").last().click();
  expect([await page.locator(".list").isVisible(), await width()]).toEqual([false, 360]);
  await page.getByRole("link", { name: "返回列表" }).click();
  expect(await page.locator(".list").isVisible()).toBe(true);
});

test("in print every cluster is unfolded and the controls are gone", async () => {
  const page = await openReport();
  const folded = page.locator("#clusters details:not([open])");
  expect(await folded.count()).toBe(1);
  await page.emulateMedia({ media: "print" });
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  expect([await folded.count(), await page.getByRole("navigation").isVisible()]).toEqual([0, false]);
});
