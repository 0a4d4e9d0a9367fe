import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { studioWith } from "../studio/support.ts";
import { openPage } from "../support/browser.ts";
import { folderWith, rubric } from "../support/cli.ts";
import { FILES } from "../support/conversations.ts";

async function openReport(settings = "") {
  const cwd = folderWith({ ...FILES, "rubric.yaml": settings });
  await rubric(["run", "rules.rubric", "log.jsonl", "--out", "run"], { cwd });
  return openPage(pathToFileURL(join(cwd, "run/report.html")).href);
}

const textsOf = (page, selector) => page.locator(selector).allInnerTexts();

test("the share of clean conversations leads to transcripts, with each finding at its turn", async () => {
  const page = await openReport();
  expect(await page.locator(".clean strong").innerText()).toBe("50.0%");
  await page.locator(".clean a").click();
  await page.locator(".transcript h2", { hasText: /Conversation meek\s+Not clean/ }).waitFor();
  expect(await textsOf(page, ".exchange .said.user p")).toEqual(["Question 1", "Question 2", "Question 3"]);
  expect(await page.locator(".whole").innerText()).toMatch(/Apologises once at most.*Turn 1.*Turn 2/s);
  expect(
    await page.locator(".exchange:has(.cited-by:not(.muted)) .conversation > h3").allInnerTexts(),
  ).toEqual(["Turn 1", "Turn 2"]);

  await page.keyboard.press("j");
  await page.locator(".transcript h2", { hasText: "Conversation bold" }).waitFor();
  await page.reload();
  expect(await page.locator(".exchange.current").innerText()).toMatch(/Turn 2.*No promises/s);
  expect(await textsOf(page, ".exchange .conversation mark")).toEqual(["guarantee"]);

  await page.getByRole("link", { name: "Row bold-1" }).click();
  await page.locator(".row-view:not(.transcript) h2", { hasText: "bold-1" }).waitFor();
  await page.getByRole("button", { name: "Whole conversation" }).click();
  expect(await page.locator(".exchange").count()).toBe(3);
});

test("the transcript is in Chinese for a Chinese reader", async () => {
  const page = await openReport("language: zh\n");
  await page.locator(".clean a").click();
  expect(await page.locator(".whole").innerText()).toMatch(/对整个会话的判定.*第 1 轮/s);
});

test("the studio shows the share, and its transcript follows an edit", async () => {
  const page = await openPage((await studioWith(FILES)).address);
  await page.locator(".totals a", { hasText: /Clean conversations\s+50.0%/ }).click();
  await page.locator(".transcript .whole").waitFor();
  await page.locator(".cm-content").focus();
  await page.keyboard.press("Control+End");
  await page.keyboard.insertText(
    '\nconversation rule BRIEF "Is brief"\n  severity redline\n  require count of turns < 3\n',
  );
  await page.locator(".transcript .whole h4", { hasText: "Is brief" }).waitFor();
  await page.locator(".totals a", { hasText: "25.0%" }).waitFor();
});
