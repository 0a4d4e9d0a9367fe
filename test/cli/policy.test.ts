import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { folderWith, rubric } from "../support/cli.ts";
import { failing, judgeServer } from "../support/judge-server.ts";
import { load } from "../support/rules.ts";

const POLICY = '# Shop\n- Never say "cheap".\n- Refunds take 5 days.\n';
const RULES =
  'policy from "policy.md"\nrule WORDS\n  cites "Never say \\"cheap\\""\n  forbid answer mentions "cheap"\n';
const LOG = "query,answer\nPrice?,It is cheap.\nRefund?,It takes 9 days.\n";
const shop = (files = {}) => folderWith({ "policy.md": POLICY, "r.rubric": RULES, "log.csv": LOG, ...files });
const DRAFT = ["draft", "policy.md", "log.csv", "--out", "new.rubric"];
const draftIn = (cwd) => readFileSync(join(cwd, "new.rubric"), "utf8");

async function obligationsIn(cwd, rules = "r.rubric") {
  const { stdout, stderr } = await rubric(["coverage", rules, "--format", "json"], { cwd });
  expect(stderr).toBe("");
  return JSON.parse(stdout).obligations.map(({ text, rules }) => [text, ...rules]);
}

test("coverage gives each sentence with its rules", async () => {
  expect(await obligationsIn(shop())).toEqual([['Never say "cheap".', "WORDS"], ["Refunds take 5 days."]]);
});

test("check names the rules to revisit, and the sentence as it is now", async () => {
  const cwd = shop({ "policy.md": POLICY.replace("cheap", "cheaper") });
  const { status, stdout } = await rubric(["check", "r.rubric"], { cwd });
  expect(status).toBe(1);
  expect(stdout).toContain('Line 2 of policy.md says: “Never say "cheaper".”');
  expect(stdout).toContain("Rules to revisit against the policy: WORDS");
});

test.each([
  ['rule R\n  cites "Be kind"', ["no-policy"]],
  ['policy from "gone.md"\nrule R\n  cites "Be kind"', ["missing-file"]],
  ['policy from "empty.md"\nrule R\n  cites "Be kind"', ["empty-policy"]],
  ['policy from "p.md"\nrule R\n  cites "Be"', ["vague-quote"]],
  ['policy from "p.md"\nrule R\n  cites ""', ["stale-quote"]],
  ['policy from "p.md"\ndisable R\nrule R\n  cites "Be rude"', []],
  ['制度来自 "p.md"\n调整 EMPTY_ANSWER\n  引用 "Be kind"、"Be brief"\n规则 R', []],
])("%j has the mistakes %j", (text, codes) => {
  const { diagnostics } = load(`${text}\n  forbid answer mentions "x"`, {
    "p.md": "Be kind. Be brief.",
    "empty.md": "# Title",
  });
  expect(diagnostics.map(({ code }) => code)).toEqual(codes);
});

test("reports quote the policy beside a finding, and list what no rule cites", async () => {
  const cwd = shop();
  const run = await rubric(["run", "r.rubric", "log.csv", "--out", "run"], { cwd });
  const markdown = await rubric(["report", "run", "--format", "markdown"], { cwd });
  for (const { stdout } of [run, markdown]) {
    expect(stdout).toContain('Policy: “Never say "cheap"”');
    expect(stdout).toMatch(/No rule cites 1 of the policy's 2 sentences.*\n.*Refunds take 5 days/);
  }
  const explained = await rubric(["explain", "r.rubric", "log.csv", "--row", "1"], { cwd });
  expect(explained.stdout).toContain('Policy: “Never say "cheap"”');
});

test("a Word document is read, with its tracked changes accepted", async () => {
  const run = (text) => `<w:r><w:t xml:space="preserve">${text}</w:t></w:r>`;
  const edit = `<w:del><w:r><w:delText>15</w:delText></w:r></w:del><w:ins>${run("7")}</w:ins>`;
  const body = `<w:p>${run("退款规范")}</w:p><w:p>${run("退款需要")}${edit}${run("天。不得使用“便宜”。")}</w:p>`;
  const xml = `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>${body}</w:body></w:document>`;
  const cwd = shop();
  writeFileSync(join(cwd, "制度.docx"), zipSync({ "word/document.xml": strToU8(xml) }));
  await rubric(["draft", "制度.docx", "--out", "new.rubric"], { cwd });
  expect(draftIn(cwd)).toContain('禁止 回答 提到 "便宜"');
  expect(await obligationsIn(cwd, "new.rubric")).toEqual([
    ["退款需要7天。", "退款规范_1"],
    ["不得使用“便宜”。", "退款规范_2"],
  ]);
});

test("a draft with no model shows its findings, holds its examples, and replaces nothing", async () => {
  const cwd = shop();
  const { stdout } = await rubric(DRAFT, { cwd });
  expect(stdout).toMatch(/Fails 1 of the 2 rows.*\n.*It is cheap/);
  expect(draftIn(cwd)).toMatch(/cites "Refunds take 5 days."\n {2}judge visible answer never/);
  expect((await rubric(["test", "new.rubric"], { cwd })).status).toBe(0);
  writeFileSync(join(cwd, "new.rubric"), "mine");
  expect(await rubric(DRAFT, { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("never replaces"),
  });
  expect(draftIn(cwd)).toBe("mine");
});

test("a policy's text stays text in the rule file", async () => {
  const cwd = shop({ "policy.md": '# rule "X"\nSign with \\" or """ and # more.\n\nuse "other.rubric".\n' });
  await rubric(DRAFT, { cwd });
  expect((await obligationsIn(cwd, "new.rubric")).map((each) => each.length)).toEqual([2, 2]);
  expect(draftIn(cwd)).not.toMatch(/^\s*use /m);
});

const GOOD = {
  kind: "forbid",
  when: "",
  condition: 'answer mentions "9 days"',
  fails: [{ query: "", answer: "In 9 days." }],
  passes: [{ query: "When?", answer: "In 5 days." }],
};

async function draftWith(script, ...options) {
  const server = await judgeServer(script);
  const cwd = shop({ "rubric.yaml": `judge:\n  base_url: ${server.url}\n  model: scripted\n` });
  const result = await rubric([...DRAFT, ...options], { cwd });
  return { ...result, requests: server.requests, text: draftIn(cwd) };
}

const replying =
  (...replies) =>
  ({ number }) => ({ content: JSON.stringify({ ...GOOD, ...(replies[number - 1] ?? replies.at(-1)) }) });

test("a model's mistakes go back to it, and its mended check is kept", async () => {
  const { requests, text } = await draftWith(
    replying({ condition: 'answer mentons "9"' }, { condition: 'answer mentions "days"' }, {}),
  );
  expect(requests.map(({ prompt }) => prompt)).toEqual([
    expect.stringContaining("Refunds take 5 days."),
    expect.stringContaining("mentons"),
    expect.stringContaining("In 5 days."),
  ]);
  expect(JSON.stringify(requests.map(({ body }) => body))).not.toContain("It is cheap");
  expect(text).toContain('forbid answer mentions "9 days"');
  expect(text).not.toContain("judge");
});

test.each([
  [{ kind: "none" }, 1],
  [{ passes: [] }, 4],
  [{ when: 'query mentions "when"', fails: [{ query: "When?", answer: "In 9 days." }] }, 4],
  [{ condition: `${GOOD.condition}\ndisable SHOP_1` }, 4],
  [{ condition: `${GOOD.condition} or answer conforms to "rubric.yaml"` }, 4],
])("after the reply %j the clause stays", async (reply, calls) => {
  const { requests, text } = await draftWith(replying(reply));
  expect(requests).toHaveLength(calls);
  expect(text).toContain("judge visible answer never");
  expect(text).not.toContain("9 days");
});

test("a server that fails leaves the clauses, and says so", async () => {
  const { status, stderr, text } = await draftWith(() => failing(401, "No key."));
  expect(status).toBe(3);
  expect(stderr).toContain("the judge clauses stay");
  expect(text).toContain("judge visible answer never");
});

test("--judge tries the clauses on so many rows", async () => {
  const { stdout, requests } = await draftWith(undefined, "--no-model", "--judge", "1");
  expect(requests).toHaveLength(1);
  expect(stdout).toMatch(/A clause for the judge\. Fails \d of the 1 row /);
});
