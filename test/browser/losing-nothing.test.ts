import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { FILES, JUDGED, ROWS, RULES, settingsFor, studioIn, withBareGit } from "../studio/support.ts";
import { deciding, judgeServer } from "../support/judge-server.ts";
import { drop, inBrowser, openStudio } from "./support.ts";

beforeEach(withBareGit);

const FIRST = { message: "First", author: { name: "Owner", email: "owner@example.com" } };
const table = (headers, rows = ROWS) => [headers, ...rows.map(Object.values)];
const csv = (lines) => Buffer.from(lines.map((cells) => cells.join()).join("\n"));

test("restoring warns of saved rules that no version holds, and can be discarded", async () => {
  const { page, ask, click, see, typeAtEnd, read } = await openStudio();
  await ask("commit", FIRST);
  await typeAtEnd('  forbid answer mentions "nine"\n');
  await click("Save");
  await see(".standing", "Saved, not yet");
  await click("Changes 1");
  await click("Restore");
  await see("dialog", /rules.rubric are in no version.*"nine"/s);
  await click("Restore anyway");
  await see(".totals", "1 Fail");
  await click("Discard…");
  await click("Discard the changes");
  await see(".totals", "2 Fail");
  expect([await page.locator(".cm-content").innerText(), read("rules.rubric")]).toEqual([
    expect.stringContaining("nine"),
    expect.stringContaining("nine"),
  ]);
});

test("changes two lines apart are both kept, and changes to one line are not joined", async () => {
  const rules = 'rule A\n  forbid answer mentions "a"\nrule B\n  forbid answer mentions "b"';
  const { page, folder, click, see, typeAtEnd, read } = await openStudio({ ...FILES, "rules.rubric": rules });
  const changeElsewhere = (from, to) =>
    writeFileSync(join(folder, "rules.rubric"), read("rules.rubric").replace(from, to));
  await typeAtEnd(', "mine"');
  changeElsewhere('"a"', '"theirs"');
  await click("Save");
  await click("Keep both");
  await click("Save");
  await see(".standing", "Saved, not yet");
  expect(read("rules.rubric")).toBe(`${rules.replace('"a"', '"theirs"')}, "mine"`);

  await typeAtEnd(', "more"');
  changeElsewhere('"b"', '"other"');
  await click("Save");
  await see("dialog", "cannot be joined");
  expect(await page.getByRole("button", { name: "Keep both" }).count()).toBe(0);
});

test("unsaved text, the dropped log and its sheet outlast a restart on another port", async () => {
  const options = { log: undefined, home: "home" };
  const first = await openStudio(FILES, options);
  const sheets = [
    { sheet: "March", data: table(["id", "query", "answer"]) },
    { sheet: "April", data: table(["id", "query", "answer"], ROWS.slice(0, 2)) },
  ];
  await drop(first.page, "spring.xlsx", await writeWorkbook(sheets).toBuffer());
  await first.see(".totals", "Which one is the log?");
  await first.click("April");
  await first.see(".totals", "2 rows");
  await first.typeAtEnd("# unsaved");
  await expect.poll(async () => JSON.stringify(await first.ask("open"))).toContain("# unsaved");

  const second = await inBrowser(await studioIn(first.folder, options));
  await second.see(".cm-line", "# unsaved");
  await second.see(".log", "spring.xlsx · April");
  await second.see(".totals", "2 rows");

  first.close();
  await first.typeAtEnd(" and late");
  await first.see(".banner", `--port ${new URL(first.address).port}`);
});

test("picked columns stay with their log, and a file that is no log replaces nothing", async () => {
  const { page, click, see, read } = await openStudio(FILES, { log: undefined });
  const pick = (label, header) => page.getByLabel(label).selectOption(header);
  const rows = ROWS.map((row) => ({ ...row, thread: "t" }));
  await drop(page, "one.csv", csv(table(["Ticket", "They wrote", "We wrote", "Strand"], rows)));
  await pick("What the user said", "They wrote");
  await pick("What the agent said", "They wrote");
  await see(".problem", "One column cannot hold both");
  await pick("What the agent said", "We wrote");
  await pick("Conversation ID", "Strand");
  await page.getByLabel("Remember in rubric.yaml").uncheck();
  await click("Read the log");
  await see(".row-view header", "Conversation t");

  await click("one.csv");
  await click("Change the columns");
  await pick("Row ID", "Ticket");
  await click("Read the log");
  await see(".row-view header", /Row a.*Conversation t/);
  const settings = read("rubric.yaml");
  expect(settings).toContain("session_id: Strand");

  await drop(page, "picture.png", Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "latin1"));
  await see(".notice", "picture.png");
  await see(".totals", "3 rows");

  await drop(page, "two.csv", csv(table(["Case", "Came in", "Went out"], ROWS.slice(0, 2))));
  await page.getByRole("button", { name: "Go back to one.csv" }).waitFor();
  await pick("What the user said", "Came in");
  await pick("What the agent said", "Went out");
  await click("Read the log");
  await see(".totals", "2 rows");
  expect(read("rubric.yaml")).toBe(settings);
});

test("a double click decides one row and keeps one example, and the focus stays in Review", async () => {
  const judge = await judgeServer(deciding(() => "AMBIGUOUS"));
  const files = { ...FILES, "rules.rubric": JUDGED, "rubric.yaml": settingsFor(judge) };
  const { page, click, see, read } = await openStudio(files);
  const button = (name) => page.getByRole("button", { name, exact: true });
  await button("Keep as example").dblclick();
  await see(".notice", "now an example");
  await click("Keep as example");
  await see(".notice", "already an example");
  expect((await page.locator(".cm-content").innerText()).match(/example fails/g)).toHaveLength(1);

  await click("Judge 3 rows…");
  await click("Run the judge");
  await see(".notice", "Judged");
  expect(await page.getByRole("button", { name: /^Judge \d/ }).count()).toBe(0);
  await click("Review 3");
  await button("It was kept").hover();
  await page.mouse.down().then(() => page.mouse.up());
  await see(".review", "1 of 2");
  await page.mouse.down({ clickCount: 2 }).then(() => page.mouse.up({ clickCount: 2 }));
  await click("Skip");
  await see(".review", "2 of 2");
  expect(read("labels.csv").match(/,HELPFUL,/g)).toHaveLength(1);

  await button("It was broken").press("Enter");
  await see(".review", "1 of 1");
  await page.locator(".review [aria-disabled=false]:focus").press("Enter");
  await see(".nothing", "Nothing needs review");
  expect(await page.evaluate(() => document.activeElement.closest(".tab-body") !== null)).toBe(true);
});

test("the version dialog names what it commits and a failing example, and a renamed file keeps its past", async () => {
  const first = await openStudio();
  await first.ask("commit", FIRST);
  renameSync(join(first.folder, "rules.rubric"), join(first.folder, "shop.rubric"));
  const { page, click, see, git } = await inBrowser(await studioIn(first.folder, { rules: "shop.rubric" }));
  await click("promises.txt");
  await page.getByLabel("promises.txt").fill("unused");
  await page.getByRole("button", { name: /^shop.rubric/ }).click();
  const rules = RULES.replace('promises from "promises.txt"', 'promises: "nine"');
  await page.getByLabel("shop.rubric").press("Control+a");
  await page.keyboard.insertText(`${rules}  example fails "Hello."\n`);
  await click("Changes 2");
  await see(".entries", "First");
  await click("Save version");
  await see("dialog", /holds shop.rubric, and nothing else.*example of NO_PROMISE/s);
  await page.getByLabel("What did you change").fill("Second");
  await page.keyboard.press("Enter");
  await see(".entries", /Second.*First/s);
  expect(git("ls-tree", "--name-only", "HEAD")).toBe("promises.txt\nshop.rubric");
});
