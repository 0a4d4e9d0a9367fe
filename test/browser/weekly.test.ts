import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { studioWith } from "../studio/support.ts";
import { openPage } from "../support/browser.ts";
import { folderWith, rubric, toJsonLines } from "../support/cli.ts";
import { times } from "../support/graded.ts";

const RULES = `rule NO_PROMISE "No promises"
  severity redline
  forbid answer mentions "guarantee"
rule NO_RIVAL "No rivals"
  forbid answer mentions "Acme"
`;
const weekOf = (week, promises) =>
  times(100, (at) => ({
    id: `${week}-${at}`,
    request_time: Date.UTC(2026, 2, 2 + 7 * week, 9),
    query: "Will it last? Call me on (415) 555-0132.",
    answer: at < promises ? "We guarantee it." : at > 99 - (week % 3) ? "Try Acme." : "It should.",
  }));
const FILES = { "rules.rubric": RULES, "log.jsonl": toJsonLines(weekOf(0, 1)) };
const addressOf = (...path) => pathToFileURL(join(...path)).href;

async function saved(page, button) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: button }).first().click(),
  ]);
  return download.path();
}

async function typeWaiver(page) {
  await page.getByText("Waive…").first().click();
  await page.getByLabel("Why is this acceptable?").first().fill("Approved by legal");
}

test("a point of the trend leads to its rows, and a row to its run's report", async () => {
  const logs = [3, 5, 2, 4, 30].map((promises, week) => [
    `${week}.jsonl`,
    toJsonLines(weekOf(week, promises)),
  ]);
  const cwd = folderWith({ ...FILES, ...Object.fromEntries(logs) });
  for (const [week, [log]] of logs.entries())
    await rubric(["run", "rules.rubric", log, "--out", `runs/${week}`], { cwd });
  await rubric(["trend", "runs/*", "--out", "trend.html"], { cwd });
  const page = await openPage(addressOf(cwd, "trend.html"));
  await page.locator('svg[aria-label="NO_PROMISE"] a.worse').click();
  expect(await page.locator("aside").innerText()).toContain("30 of 100");
  await page.getByRole("link", { name: "Row 4-1", exact: true }).click();
  expect(await page.locator(".row-view h2").innerText()).toContain("4-1");
});

test("the report saves a masked hand-off, and a waiver that the next run applies", async () => {
  const cwd = folderWith(FILES);
  await rubric(["run", "rules.rubric", "log.jsonl", "--out", "run"], { cwd });
  const page = await openPage(addressOf(cwd, "run/report.html"));
  const ticket = readFileSync(await saved(page, "Save with private numbers masked"), "utf8");
  expect([ticket.includes("⟦**guarantee**⟧"), ticket.includes("555-0132")]).toEqual([true, false]);

  await page.goto(`${page.url().split("#")[0]}#show=rows&row=0`);
  await typeWaiver(page);
  const waivers = await saved(page, "Save waiver");
  const run = await rubric(
    ["run", "rules.rubric", "log.jsonl", "--waivers", waivers, "--max-redlines", "0"],
    { cwd },
  );
  expect(run).toMatchObject({ status: 0, stderr: "", stdout: expect.stringContaining("Approved by legal") });
});

test("the studio adds a waiver to the file, and shows its effect at once", async () => {
  const { address, folder } = await studioWith(FILES);
  const page = await openPage(address);
  await page.getByText("We guarantee it.").first().click();
  await typeWaiver(page);
  await page.getByRole("button", { name: "Save waiver" }).click();
  await page.getByText("Waived: “Approved by legal”.").first().waitFor();
  expect(readFileSync(join(folder, "waivers.csv"), "utf8")).toMatch(
    /NO_PROMISE,'0-0,,Approved by legal,,x\w+,1/,
  );
});
