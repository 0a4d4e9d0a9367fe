import { appendFileSync, chmodSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, describe, expect, test } from "vitest";
import { toJsonLines } from "../support/cli.ts";
import { FILES, RULES, studioWith, withBareGit } from "./support.ts";

const author = { name: "Owner", email: "owner@example.com" };
const edited = (text) => ({ name: "rules.rubric", text, base: RULES });

describe("saving", () => {
  test("never goes over a change made elsewhere, and then writes no other file either", async () => {
    const { folder, ask, read } = await studioWith();
    appendFileSync(join(folder, "rules.rubric"), "# theirs\n");
    const edits = [{ name: "promises.txt", text: "sure\n", base: "guarantee\n" }, edited("# mine\n")];
    expect(await ask("save", { edits })).toEqual({ changedElsewhere: ["rules.rubric"] });
    expect([read("rules.rubric"), read("promises.txt")]).toEqual([`${RULES}# theirs\n`, "guarantee\n"]);
  });

  test("notices a file that was made or removed elsewhere", async () => {
    const { folder, ask } = await studioWith();
    rmSync(join(folder, "rules.rubric"));
    const edits = [edited("# mine\n"), { name: "promises.txt", text: "sure\n", base: null }];
    expect(await ask("save", { edits })).toEqual({ changedElsewhere: ["rules.rubric", "promises.txt"] });
  });

  test("keeps Windows line ends, a byte-order mark and who may read the file", async () => {
    const windows = (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`;
    const { folder, ask, read, watch } = await studioWith({ ...FILES, "rules.rubric": windows(RULES) });
    const path = join(folder, "rules.rubric");
    chmodSync(path, 0o600);
    const { mode } = statSync(path);
    expect((await watch()).files[0].saved).toBe(RULES);
    await ask("save", { edits: [edited(`${RULES}# more\n`)] });
    expect([read("rules.rubric"), statSync(path).mode]).toEqual([windows(`${RULES}# more\n`), mode]);
  });

  test("picked columns join the settings, whose comments stay", async () => {
    const log = toJsonLines([{ Said: "Hello", Back: "We guarantee it." }]);
    const { ask, read, watch } = await studioWith({
      ...FILES,
      "log.jsonl": log,
      "rubric.yaml": "# Ours\nhistory: 2\n",
    });
    expect((await watch()).log.headers).toEqual([
      ["Said", "Hello"],
      ["Back", "We guarantee it."],
    ]);
    await ask("columns", { columns: { query: "Said", answer: "Back" }, remember: true });
    expect((await watch()).result.report.outcomes.FAIL).toBe(1);
    expect(read("rubric.yaml")).toBe("# Ours\nhistory: 2\ncolumns:\n  query: Said\n  answer: Back\n");
    await ask("log", { name: null });
    expect((await watch()).result.report.rows).toBe(8);
  });
});

describe("versions", () => {
  beforeEach(withBareGit);

  test("hold just the ruleset's files, and leave what else is staged as it is", async () => {
    const { ask, git } = await studioWith({ ...FILES, "notes.txt": "staged", "unused.rubric": RULES });
    git("init", "-q");
    git("add", "notes.txt");
    await ask("commit", { message: "--amend $(true) 第一版", author });
    expect(git("show", "--name-only", "--format=%an: %s")).toBe(
      "Owner: --amend $(true) 第一版\n\npromises.txt\nrules.rubric",
    );
    expect(git("status", "--porcelain")).toBe("A  notes.txt\n?? log.jsonl\n?? unused.rubric");
  });

  test("start a repository, list the newest first, and can be compared and restored", async () => {
    const { folder, ask, watch } = await studioWith();
    expect(await ask("history")).toEqual({
      lacks: "repository",
      knowsAuthor: false,
      uncommitted: true,
      versions: [],
    });
    await ask("commit", { message: "First", author });
    writeFileSync(join(folder, "promises.txt"), "certain\n");
    await ask("commit", { message: "Second" });
    const { versions, uncommitted } = await ask("history");
    expect([versions.map(({ message }) => message), uncommitted]).toEqual([["Second", "First"], false]);

    const against = versions[1].commit;
    const { sample, flipped } = (await watch({}, { against })).result;
    expect(Object.keys(flipped)).toEqual(["0", "1"]);
    expect((await ask("changes", { sample, against })).rows).toMatchObject([
      { index: 0, kind: "newlyPassing" },
      { index: 1, kind: "newlyFailing" },
    ]);
    expect((await ask("restore", { commit: against })).edits).toContainEqual({
      name: "promises.txt",
      text: "guarantee\n",
      base: "certain\n",
    });
  });

  test("are refused for rules with a mistake, for no change, and with git's own reason", async () => {
    const { ask } = await studioWith();
    await expect(ask("commit", { message: "Nameless" })).rejects.toThrow(/git made no version[\s\S]*email/);
    await ask("commit", { message: "First", author });
    await expect(ask("commit", { message: "Again", author })).rejects.toThrow("Nothing has changed");
    await ask("save", { edits: [edited("rul X")] });
    await expect(ask("commit", { message: "Broken", author })).rejects.toThrow("mistake");
  });
});

describe("a row kept as an example", () => {
  const call = (name, given) => ({
    role: "assistant",
    tool_calls: [{ id: "1", function: { name, arguments: given } }],
  });
  const conversation = [
    { role: "user", content: "Refund me" },
    call("refund", '{"amount": 900}'),
    { role: "tool", tool_call_id: "1", content: '{"ok": true}' },
    { role: "assistant", content: "Done." },
    { role: "user", content: "Really?" },
    { role: "assistant", content: "Done." },
  ];
  const answers = [
    'a "sure" thing',
    '"sure"',
    "sure\n  # indented\n\nend",
    'sure """ \\n \r\n',
    "“sure”\nrule X",
  ];
  test.each([
    ...answers.map((answer) => ['forbid answer contains "sure"', { query: "Q", answer }]),
    ['forbid any "coupon" card', { query: "Q", answer: 'Here. {"card": "coupon"}' }],
    ['require column "Unit Price" < 5', { query: "Q", answer: "A", "Unit Price": 9 }],
    ['forbid any question contains "x"', { query: "Q", answer: "A", suggested_questions: ["x?"] }],
    ["forbid answer is repeated", { messages: conversation }],
    ['forbid any earlier "refund" call.amount > 500', { messages: conversation }],
    ["require turn < 2", { messages: conversation }],
  ])("fails `%s` as the row did: %j", async (check, record) => {
    const rules = `rule R\n  ${check} # why\n\nrule OTHER\n  forbid query is empty\n`;
    const { ask, watch } = await studioWith({ "rules.rubric": rules, "log.jsonl": toJsonLines([record]) });
    const { sample, whole } = (await watch()).result;
    const { rows } = whole;
    expect(rows.at(-1).verdict.rules.R).toBe("FAIL");
    const { at, text } = await ask("example", { sample, row: rows.length - 1, rule: "R", expects: "fails" });
    const { examples } = await watch({ "rules.rubric": rules.slice(0, at) + text + rules.slice(at) });
    expect(examples).toMatchObject([{ rule: "R", outcome: "holds" }]);
  });
});
