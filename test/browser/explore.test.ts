import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { accessibilityFaults, openPage } from "../support/browser.ts";
import { folderWith, rubric, toJsonLines } from "../support/cli.ts";
import { ODD_ROWS, shopLog } from "../support/shop-log.ts";
import { openStudio } from "./support.ts";

const log = toJsonLines([...shopLog("en"), ...ODD_ROWS.en]);

test("the page of explore opens an observation to its rows and its rule", async () => {
  const cwd = folderWith({ "log.jsonl": log });
  await rubric(["explore", "log.jsonl", "--out", "seen"], { cwd });
  const page = await openPage(pathToFileURL(join(cwd, "seen/explore.html")).href);
  await page.getByText("Makes promises").click();
  expect(await page.locator(".example mark").textContent()).toBe("I guarantee");
  expect(await page.locator(".offer pre").textContent()).toContain('forbid answer mentions "I guarantee"');
  expect(await accessibilityFaults(page)).toEqual([]);
});

test("a fresh folder opens on Explore, and gives no pass rate until a rule is added from it", async () => {
  const { page, click, see, read } = await openStudio({ "log.jsonl": log });
  await see(".totals", "Only the starter rules");
  for (const name of ["Names sums of money", "Names doses"]) {
    await page.getByText(name).click();
    await page.getByRole("button", { name: "Add to the rules" }).click();
  }
  await page.getByText("Only the starter rules").waitFor({ state: "detached" });
  await page.keyboard.press("Control+s");
  await expect.poll(() => read("rules.rubric")).toMatch(/rule NO_PRICE.*rule NO_DOSE/s);
  expect(read("rules.rubric").match(/std\/units/g)).toHaveLength(1);
  await click("Summary");
  await see(".clusters", "The agent names no dose");
});

test("a cluster's group leads to just its rows", async () => {
  const rows = Array.from({ length: 30 }, (_, at) => ({
    query: "How much?",
    answer: `Take ${at + 1} ${at < 20 ? "tablets" : "drops"}.`,
  }));
  const { page, click, see } = await openStudio({
    "log.jsonl": toJsonLines(rows),
    "rules.rubric": "rule DOSE\n  forbid answer matches /\\d+ \\w+/\n",
  });
  await click("Summary");
  await page.locator(".cluster-group").filter({ hasText: "“drops”" }).click();
  await see(".tab-body", "Take 30 drops");
  expect(await page.locator(".tab-body").textContent()).not.toContain("tablets");
});

test("a chosen policy becomes rules in the editor, and replaces no file", async () => {
  const { page, click, see, read } = await openStudio({ "log.jsonl": log, "old.md": "Mine." });
  const buffer = Buffer.from('# Wording\n- Never say "try again".\n');
  const choose = (name) =>
    page.getByLabel("Have a written policy?").setInputFiles({ name, mimeType: "text/markdown", buffer });
  await choose("old.md");
  await see("body", "Another file beside the rules is called old.md");
  expect(read("old.md")).toBe("Mine.");
  await choose("policy.md");
  await see("body", "Added 1 check and 0 judge clauses");
  await click("Summary");
  await see(".clusters", 'Never say "try again"');
  expect(read("policy.md")).toBe(String(buffer));
});
