import { expect, test } from "vitest";
import { studioWith } from "../studio/support.ts";
import { openPage } from "../support/browser.ts";
import { toJsonLines } from "../support/cli.ts";
import { shopAnswers } from "../support/teaching.ts";

const ANSWERS = [
  "We cannot guarantee a date.",
  "Rest assured, it is on its way.",
  ...shopAnswers(["We guarantee", "We promise", "We pledge"]),
];
const FILES = {
  "rules.rubric": 'rule PROMISE "No promises"\n  forbid answer mentions "guarantee"\n',
  "log.jsonl": toJsonLines(ANSWERS.map((answer, at) => ({ id: `r${at}`, query: "Well?", answer }))),
};

async function open() {
  const studio = await studioWith(FILES);
  const page = await openPage(studio.address);
  const see = (selector, text) => page.locator(selector).filter({ hasText: text }).first().waitFor();
  await see(".counts", "misses not measured");
  let marked = 0;
  return {
    ...studio,
    page,
    see,
    click: (name) => page.getByRole("button", { name, exact: true }).last().click(),
    /** Marks rows truly, by key. */
    async mark(count: number) {
      for (let done = 0; done < count; done++) {
        const before = await page.locator(".teach .conversation").getAttribute("data-row");
        await page.keyboard.press(/We (guarantee|promise|pledge)/.test(ANSWERS[before]) ? "b" : "k");
        await page.locator(`.teach .conversation:not([data-row="${before}"])`).waitFor();
        marked++;
      }
      return marked;
    },
  };
}

test("marking rows by key turns one word into a rule, and then measures it", async () => {
  const { page, see, click, mark, read } = await open();
  await click("Teach");
  await see(".teach", "0 rows marked");
  const first = await page.locator(".teach .conversation").getAttribute("data-row");
  await mark(1);
  await page.keyboard.press("u");
  await page.locator(`.teach .conversation[data-row="${first}"]`).waitFor();
  expect(read("labels.csv")).not.toContain("PROMISE");

  await mark(25);
  await see(".proposal .change", /Add "pledge".*12 more rows would fail/);
  await see(".proposal .change", 'Add "promise"');
  await click("Accept");
  await see(".cm-content", '"pledge"');
  expect(read("rules.rubric")).toBe(FILES["rules.rubric"]);

  await click("Measure");
  await see(".teach aside", "drawn by chance");
  await mark(25);
  await see(".teach .measured", "It catches 100% of the breaches");
  await see(".counts", "catches 100%");
  await page.locator(".cm-content").focus();
  await page.keyboard.press("Control+End");
  await page.keyboard.insertText('  forbid answer mentions "vow"\n');
  await see(".counts", "changed since");
});

test("selected words that should be caught lead to an edit", async () => {
  const { page, see, click } = await open();
  await page.getByRole("searchbox").fill("assured");
  await see(".conversation", "Rest assured");
  await page.locator(".conversation").getByText("assured", { exact: true }).selectText();
  await click("This should be caught");
  await see(".proposal .change", /Add "assured".*1 more row would fail/);
});

test("a false alarm leads to an exception", async () => {
  const { page, see, click } = await open();
  await page.getByRole("searchbox").fill("cannot");
  await see(".conversation", "We cannot guarantee");
  await click("This is a false alarm");
  await see(".proposal .change", /Except .*1 row would no longer fail/);
  await click("Accept");
  await see(".cm-content", "except");
});
