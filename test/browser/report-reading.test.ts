import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, expect, test } from "vitest";
import { accessibilityFaults, openPage } from "../support/browser.ts";
import { rubric, toJsonLines } from "../support/cli.ts";

const RULES = `rule NO_PROMISE "No promises"
  forbid answer mentions "guarantee", "artificial intelligence"
  advice "Say what is likely."

rule NO_OLD_CODE "No code from long ago"
  when query mentions "again"
  forbid any earlier query mentions "voucher"
`;

const toolTurn = (id, results) => ({
  id,
  messages: [
    { role: "user", content: `Book ${id}` },
    ...results.flatMap((content, at) => [
      { role: "assistant", tool_calls: [{ id: `${at}`, function: { name: "book", arguments: "{}" } }] },
      { role: "tool", tool_call_id: `${at}`, content },
    ]),
    { role: "assistant", content: "We guarantee a seat." },
  ],
});

const LOG = [
  ...Array.from({ length: 130 }, (_, at) => ({
    id: `${at + 1}`,
    query: `Question ${at + 1}, for 8 people`,
    answer: at < 120 ? "We guarantee it." : "Ｔｅａ is served.",
    shop: `Shop ${at % 15}`,
  })),
  ...Array.from({ length: 14 }, (_, at) => ({
    id: `t${at + 1}`,
    session_id: "long",
    query: { 0: "I have a voucher.", 13: "Once again?" }[at] ?? `Step ${at + 1}`,
    answer: "Yes.",
  })),
  toolTurn("x", ["Error: no seat left", "Error: no seat left", "booked"]),
  toolTurn("y", ["booked"]),
];

let cwd: string;

/** Gives the address of the new report. */
async function run(out, { rules = RULES, log = LOG } = {}) {
  writeFileSync(join(cwd, "shop.rubric"), rules);
  writeFileSync(join(cwd, "log.jsonl"), toJsonLines(log));
  const { status, stderr } = await rubric(`run shop.rubric log.jsonl --by shop --out ${out}`.split(" "), {
    cwd,
  });
  expect(status, stderr).toBe(0);
  return pathToFileURL(join(cwd, out, "report.html")).href;
}

let [report, nextReport] = ["", ""];

beforeAll(async () => {
  cwd = mkdtempSync(join(tmpdir(), "rubric-"));
  report = await run("first");
  nextReport = await run("next", {
    rules: RULES.replace("Say what is likely.", "Hedge."),
    log: [
      { id: "new", query: "New?", answer: "We guarantee this too." },
      ...LOG.filter(({ id }) => id !== "3"),
    ],
  });
  return () => rmSync(cwd, { recursive: true });
});

const heading = (page) => page.locator(".row-view h2").innerText();
const count = (page) => page.locator(".list [role=status]").innerText();
const focused = (page) => page.evaluate(() => document.activeElement.textContent);

test("labels are the same in every tab, and outlast a change of advice", async () => {
  const page = await openPage(`${report}#show=rows`);
  const pressed = (tab) => tab.locator(".opinion [aria-pressed=true]").allInnerTexts();
  await page.getByRole("button", { name: "Agree", exact: true }).first().dblclick();
  const other = await page.context().newPage();
  await other.goto(page.url());
  expect(await pressed(other)).toEqual(["Agree"]);
  await other.getByRole("button", { name: "Disagree" }).first().click();
  await expect.poll(() => pressed(page), { timeout: 10_000 }).toEqual(["Disagree"]);
  await page.getByRole("button", { name: "Next" }).click();
  await page.keyboard.press("a");
  await page.goto(`${nextReport}#show=rows&search=Row+1`);
  await page.getByRole("button", { name: "Save 2 labels" }).waitFor();
  expect(await pressed(page)).toEqual(["Disagree"]);
});

test("search reads only the log, marks its hits, and finds a row by its ID", async () => {
  const page = await openPage(`${report}#show=rows`);
  const search = async (words) => {
    await page.getByRole("searchbox").fill(words);
    return count(page);
  };
  for (const words of ["artificial", "NO_PROMISE", "mentions"]) expect(await search(words)).toBe("0 rows");
  expect(await search("tea")).toBe("10 rows");
  expect(await page.locator(".conversation mark.hit").allInnerTexts()).toEqual(["Ｔｅａ"]);
  await search("seat left");
  expect(await page.locator(".result mark.hit").first().isVisible()).toBe(true);
  for (const words of ["Row 8", "编号 8"]) expect(await search(words)).toBe("1 row");
  await search("8");
  expect(await heading(page)).toMatch(/^Row 8\b/);
});

test("a link opens the same row after a new run, or none, and keeps its language", async () => {
  const page = await openPage(`${report}#show=rows`);
  await page.getByRole("button", { name: "中文" }).click();
  const linkOf = (number) => page.getByRole("link", { name: `Question ${number},` }).getAttribute("href");
  const [second, third] = [await linkOf(2), await linkOf(3)];
  await page.goto(nextReport + second);
  expect(await heading(page)).toContain("编号 2");
  expect(await page.locator(".definition pre").first().textContent()).toContain("禁止 回答");
  await page.goto(nextReport + third);
  await page.getByText("本文件未收录这一行").waitFor();
});

test("calls that returned an error are flagged and lead to their rows, and a cited turn is shown", async () => {
  const page = await openPage(report);
  await page.locator("#tools dd").getByRole("link", { name: "2", exact: true }).click();
  expect(await count(page)).toMatch(/2 such calls in this row/);
  expect(await page.locator(".aside .flag").allInnerTexts()).toEqual(["Error", "Error"]);
  await page.getByRole("link", { name: "A tool returned an error" }).click();
  await page.getByRole("searchbox").fill("Row t14");
  expect(await page.locator(".earlier mark:not(.hit)").allInnerTexts()).toEqual(["voucher"]);
  expect(await page.locator(".earlier").innerText()).not.toContain("not in this file");
});

test("print leaves nothing out", async () => {
  const page = await openPage(report);
  const printing = (selector) =>
    page.evaluate((selector) => {
      dispatchEvent(new Event("beforeprint"));
      const found = document.querySelectorAll(selector).length;
      dispatchEvent(new Event("afterprint"));
      return found;
    }, selector);
  expect(await printing(".groups tbody tr")).toBe(16);
  await page.getByRole("link", { name: /^Rows/ }).click();
  expect(await printing(".list li")).toBe(LOG.length);
  await page.getByRole("searchbox").fill("Book x");
  expect(await printing(".aside[open]")).toBe(3);
  await page.emulateMedia({ media: "print" });
  expect(
    await page
      .locator(".quote")
      .first()
      .evaluate((quote) => getComputedStyle(quote).webkitLineClamp),
  ).toBe("none");
});

test("on a phone the sections have links, and going back to the list keeps the place", async () => {
  const page = await openPage(report, { viewport: { width: 360, height: 700 } });
  await page.locator(".jumps a").first().click();
  await page.getByRole("link", { name: /^Rows/ }).click();
  await page.getByRole("button", { name: /^Show \d+ more/ }).click();
  const row = page.getByRole("link", { name: "Question 110," });
  await row.click();
  await page.getByRole("link", { name: "Back to the list" }).click();
  const { y } = await row.boundingBox();
  expect([y > 52 && y < 700, await focused(page)]).toEqual([true, expect.stringContaining("Question 110,")]);
});

test("by keyboard the list is one stop, and Agree is a few stops on", async () => {
  const page = await openPage(report);
  await page.getByRole("link", { name: "See the 122 rows" }).press("Enter");
  expect(await focused(page)).toContain("Question 1,");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  expect(await heading(page)).toContain("Row 2");
  await page.locator(".list [aria-current]").focus();
  let stops = 0;
  for (; stops < 20 && (await focused(page)) !== "Agree"; stops++) await page.keyboard.press("Tab");
  expect(stops).toBeLessThan(10);
});

test("what has the focus is never under the bar", async () => {
  const page = await openPage(report, { viewport: { width: 1280, height: 400 } });
  await page.locator(".overview a").last().focus();
  const tops = [];
  for (let stop = 0; stop < 60; stop++) {
    await page.keyboard.press("Shift+Tab");
    tops.push(
      ...(await page
        .locator("main :focus")
        .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().top))),
    );
  }
  expect(tops.length).toBeGreaterThan(30);
  expect(Math.min(...tops)).toBeGreaterThan(52);
});

test.each(["light", "dark"])(
  "the accessibility checker finds no fault in the %s report",
  async (colorScheme) => {
    const page = await openPage(report, { colorScheme });
    const inOverview = await accessibilityFaults(page);
    await page.goto(`${report}#show=rows&search=seat`);
    expect([...inOverview, ...(await accessibilityFaults(page))]).toEqual([]);
  },
);
