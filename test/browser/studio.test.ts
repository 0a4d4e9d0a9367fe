import { appendFileSync, existsSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { FILES, JUDGED, ROWS, RULES, settingsFor, withBareGit } from "../studio/support.ts";
import { rubric, toJsonLines } from "../support/cli.ts";
import { deciding, judgeServer } from "../support/judge-server.ts";
import { drop, openStudio } from "./support.ts";

beforeEach(withBareGit);

test("from a dropped workbook, through a mistake and its fix, to a committed rule with an example", async () => {
  const { page, folder, click, see, git } = await openStudio({}, { log: undefined });
  const data = [["Ticket", "They wrote", "We wrote"], ...ROWS.map(Object.values)];
  await drop(page, "march.xlsx", await writeWorkbook(data).toBuffer());
  await page.getByLabel("What the user said").selectOption("They wrote");
  await page.getByLabel("What the agent said").selectOption("We wrote");
  await see(".field", "We guarantee it for ever.");
  await click("Read the log");
  await see(".totals", /3 rows.*2 Pass.*1 Fail/);

  await page.getByText("Add a rule").click();
  await page.getByRole("button", { name: "Never says these words" }).click();
  await page.keyboard.type("certain");
  await see(".totals", /1 Pass.*2 Fail/);
  await see(".conversation mark", "certain");
  await page.locator("[data-rule=NEVER_SAYS]").getByLabel("1 row breaks it").waitFor();

  await page.keyboard.press("End");
  await page.keyboard.press("Enter");
  await page.keyboard.insertText("severity redlnie");
  await see(".cm-lintRange-error", "redlnie");
  await see(".totals", /1 Pass.*2 Fail.*Old result/);
  expect(await page.getByRole("button", { name: "Save version" }).isDisabled()).toBe(true);
  await click("Fix");
  await see(".row-view h2", "Redline");

  await click("Keep as example");
  await see(".problems", "5 examples hold");
  await click("Save version");
  await page.getByLabel("What did you change").fill("Never say certain");
  await page.getByLabel("Your name").fill("Owner");
  await page.getByLabel("Your email").fill("owner@example.com");
  await page.keyboard.press("Enter");
  await see(".standing", "Saved as a version");

  expect(git("show", "--name-only", "--format=%s")).toBe("Never say certain\n\nrules.rubric");
  expect(git("show", "HEAD:rules.rubric")).toContain(`
rule NEVER_SAYS "Never says these words"
  forbid answer mentions "certain"
  severity redline
  example fails
    query "Is it safe?"
    answer "It is certain to be safe."`);
  expect((await rubric(["test", "rules.rubric"], { cwd: folder })).status).toBe(0);
});

test("the editor completes, explains, formats, and opens or makes the files that the rules name", async () => {
  const { page, click, see, typeAtEnd, read } = await openStudio();
  await typeAtEnd("  when   query ");
  await page.keyboard.type("men");
  await page.getByRole("listbox").getByText("mentions", { exact: true }).click();
  await page.keyboard.type(" prom");
  await page.getByRole("listbox").getByText("promises", { exact: true }).click();
  await click("Format");
  await page.waitForFunction(() => !document.querySelector(".cm-content").textContent.includes("when  "));
  await page.locator(".token-keyword", { hasText: "forbid" }).hover();
  await see(".cm-tooltip", "The rule fails where this is true.");

  await typeAtEnd('  forbid query mentions rivals\nwords rivals from "lists/rivals.txt"\n');
  await click("Create lists/rivals.txt");
  await page.getByLabel("lists/rivals.txt").fill("Acme");
  await see(".problems", "No mistakes");
  await page.keyboard.press("Control+s");
  await see(".standing", "Saved, not yet a version");
  expect(read("lists/rivals.txt")).toBe("Acme");
  expect(read("rules.rubric")).toContain("\n  when query mentions promises\n");
});

test("unsaved text survives a reload, and a change made elsewhere is merged, not lost", async () => {
  const { page, folder, click, see, typeAtEnd, read } = await openStudio();
  await page.locator(".cm-content").focus();
  await page.keyboard.insertText("# mine\n");
  await page.reload();
  await see(".cm-line", "# mine");

  appendFileSync(join(folder, "rules.rubric"), "# theirs\n");
  await click("Save");
  await see("dialog ins", "# theirs");
  expect(read("rules.rubric")).toBe(`${RULES}# theirs\n`);
  await click("Keep both");
  await typeAtEnd("# more\n");
  await click("Save");
  await see(".standing", "Saved, not yet");
  expect(read("rules.rubric")).toBe(`# mine\n${RULES}# theirs\n# more\n`);
});

test("several lines entered at once, far down a long file, change nothing above them", async () => {
  const long = RULES + Array.from({ length: 300 }, (_, line) => `# ${line}\n`).join("");
  const { page, click, see, read } = await openStudio({ ...FILES, "rules.rubric": long });
  await page.locator(".cm-content").press("Control+End");
  await see(".cm-line", "# 299");
  await page.keyboard.insertText("\n# one\n# two\n");
  await click("Save");
  await see(".standing", "Saved, not yet");
  expect(read("rules.rubric")).toBe(`${long}\n# one\n# two\n`);
});

test("flipped rows are listed against a version, explained, and the version can be restored", async () => {
  const { page, ask, click, see, typeAtEnd } = await openStudio();
  await ask("commit", { message: "First", author: { name: "Owner", email: "owner@example.com" } });
  await typeAtEnd('  forbid answer mentions "nine"\n');
  await click("Save");
  await see(".standing", "Saved, not yet");
  await click("Changes 1");
  await see("ins", 'forbid answer mentions "nine"');
  await page.getByRole("button", { name: /When do you open.*Now fails NO_PROMISE/ }).click();
  await click("Explain");
  await see(".step", /forbid answer mentions promises\s*kept/);
  await see(".step", /forbid answer mentions "nine"\s*broken/);
  await page.keyboard.press("Escape");

  await click("Changes 1");
  await click("Restore");
  await click("Restore anyway");
  await see(".nothing", "Nothing has changed");
  await see(".totals", /2 Pass.*1 Fail/);
});

test("the judge runs once its calls are agreed to, and what it leaves open is reviewed", async () => {
  const judge = await judgeServer(
    deciding((_clause, { prompt }) => (/nine/.test(prompt) ? "AMBIGUOUS" : "PASS")),
  );
  const files = { ...FILES, "rules.rubric": JUDGED, "rubric.yaml": settingsFor(judge) };
  const { page, click, see, read } = await openStudio(files);
  await page.getByRole("link", { name: "2 Undecided" }).click();
  await click("Judge 2 rows…");
  await see("dialog .figures", /Calls\s*2/);
  expect(judge.requests).toEqual([]);
  await click("Run the judge");
  await see(".notice", "Judged, with 2 calls.");

  await click("Review 1");
  await see(".review", "At nine.");
  await click("It was broken");
  await see(".nothing", "Nothing needs review");
  await see(".totals", /1 Pass.*0 Undecided.*2 Fail/);
  expect(read("labels.csv")).toMatch(/^c,HELPFUL,FAIL/m);
  expect(judge.requests).toHaveLength(2);
});

test("a verdict that the judge got wrong becomes a worked case", async () => {
  const judge = await judgeServer(
    deciding(() => ({ verdict: "FAIL", evidence: 1, reason: "No next step." })),
  );
  const { page, click, see } = await openStudio({
    ...FILES,
    "rules.rubric": JUDGED,
    "rubric.yaml": settingsFor(judge),
  });
  await page.getByRole("link", { name: "2 Undecided" }).click();
  await click("Judge 2 rows…");
  await click("Run the judge");
  await page.getByRole("link", { name: "3 Fail" }).click();
  await page.getByText("When do you open?").first().click();
  await click("The judge is wrong");
  await see(".cm-content", /do next." using examples.*example passes.*At nine/s);
});

test("an intent that the judge is unsure of is chosen under Review", async () => {
  const judge = await judgeServer(deciding((clause) => (clause === "intent" ? "AMBIGUOUS MATCH" : "PASS")));
  const rules = `intent HOURS "Opening hours"\n  means "Asks about hours."\n${JUDGED}  for HOURS\n`;
  const { page, click, see, read } = await openStudio({
    ...FILES,
    "rules.rubric": rules,
    "rubric.yaml": settingsFor(judge),
  });
  await page.getByRole("link", { name: "2 Undecided" }).click();
  await click("Judge 2 rows…");
  await click("Run the judge");
  await click("Review 2");
  await see(".review", "What does the user want?");
  await click("Opening hours");
  await see(".entries", "intent HOURS");
  expect(read("labels.csv")).toMatch(/^b,\(intent\),HOURS/m);
});

test("a fault in the settings leaves the last result, marked as old", async () => {
  const { folder, see, typeAtEnd } = await openStudio();
  await see(".totals", "1 Fail");
  appendFileSync(join(folder, "rubric.yaml"), "histroy: 1\n");
  await typeAtEnd("# note");
  await see(".problem", "Did you mean history?");
  await see(".totals", /1 Fail.*Old result/);
});

test("logged markup stays text, and a file that is no log is explained", async () => {
  const markup = '<img src="x" onerror="document.title=1">';
  const log = toJsonLines([{ id: markup, query: markup, answer: `${markup} guarantee`, [markup]: markup }]);
  const { page, see } = await openStudio({ ...FILES, "log.jsonl": log });
  await see(".conversation", `${markup} guarantee`);
  await drop(page, `${markup}.pdf`, Buffer.from("%PDF-1.7"));
  await see(".notice", "is a PDF");
  expect(await page.locator("img[src=x]").count()).toBe(0);
});

test("in Chinese on a phone: the sample runs, a mistake is told, and a stopped studio keeps the text", async () => {
  const phone = { locale: "zh-CN", viewport: { width: 390, height: 760 } };
  const { page, folder, click, see, typeAtEnd, close } = await openStudio({}, { log: undefined }, phone);
  await click("结果");
  await click("试用合成的样例");
  await see(".totals", "8 行");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await click("规则");
  await typeAtEnd("规则 甲\n  禁止回答提到保证");
  await see(".problems", "没有叫");
  expect(existsSync(join(folder, "rules.rubric"))).toBe(false);

  close();
  await typeAtEnd("了");
  await see(".banner", "工作台已停止");
  expect(await page.evaluate(() => Object.values(localStorage).join())).toContain("保证了");
});
