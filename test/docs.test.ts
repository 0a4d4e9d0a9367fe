// The manual is run. What follows a fence's language tells this test what to do with the block:
//
//   rubric            a whole rule file: it checks without error, and its examples hold, unless it has `skip`
//   ANY file=NAME     saved under that name, for the later blocks of its page
//   ANY append=NAME   added to that file
//
// In the walk-throughs, also:
//
//   sh                each line is run; `status=1` expects that exit status, and `skip` leaves the block out
//   text output       each line is among those that the commands just above printed
import { execFileSync, spawnSync } from "node:child_process";
import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { testExamples } from "../src/grading/examples.ts";
import { checkProject, showDiagnostics } from "../src/project/project.ts";
import { cli, folderWith, root, rubric } from "./support/cli.ts";

const FENCE = /^(`{3,})(.*)\n([\s\S]*?)^\1$/gm;
const WALKTHROUGHS = [
  "README.md",
  "docs/weekly.md",
  "docs/weekly.zh.md",
  "docs/starting.md",
  "docs/starting.zh.md",
  "docs/guide.md",
  "docs/guide.zh.md",
  "docs/ci.md",
];
const docs = readdirSync(join(root, "docs")).map((name) => `docs/${name}`);
const PAGES = ["README.md", ...docs].filter((page) => page.endsWith(".md") && existsSync(join(root, page)));

const textOf = (path) => readFileSync(path, "utf8").replaceAll("\r\n", "\n");
const proseOf = (path) => textOf(path).replace(FENCE, "");

function blocksOf(page) {
  const text = textOf(join(root, page));
  return [...text.matchAll(FENCE)].map(({ 2: info, 3: body, index }) => {
    const [language, ...options] = info.split(" ");
    const place = `${page}:${text.slice(0, index).split("\n").length}`;
    return { language, body, place, options: Object.fromEntries(options.map((each) => each.split("="))) };
  });
}

/** Saves a block that names a file or holds rules, and gives the file's name. */
function save({ language, body, options }, folder) {
  const name = options.append ?? options.file ?? (language === "rubric" ? "block.rubric" : undefined);
  if (options.append) appendFileSync(join(folder, name), `\n${body}`);
  else if (name) writeFileSync(join(folder, name), body);
  return name;
}

describe.each(PAGES)("%s", (page) => {
  test("has rules that check, with examples that hold", async () => {
    const folder = folderWith();
    for (const block of blocksOf(page)) {
      const name = save(block, folder);
      if (block.language !== "rubric" || "skip" in block.options) continue;
      const project = checkProject(join(folder, name));
      const { ruleset } = project;
      expect.soft(ruleset, [block.place, ...showDiagnostics(project)].join("\n")).not.toBeNull();
      if (!ruleset) continue;
      const { examples } = await testExamples({ ...project, ruleset }, { dryRun: true, warn: () => {} });
      expect
        .soft(
          examples.filter(({ outcome }) => outcome === "wrong"),
          block.place,
        )
        .toEqual([]);
    }
  });

  test("has links that lead somewhere", () => {
    const path = join(root, page);
    const prose = proseOf(path).replace(/`[^`\n]*`/g, "");
    const links = [...prose.matchAll(/\]\((?![a-z]+:)([^)\s]+)\)/g)].map((match) => match[1]);
    expect(links.filter((link) => !resolves(link, path))).toEqual([]);
  });
});

function resolves(link, from) {
  const [file, anchor] = decodeURI(link).split("#");
  const target = file ? join(dirname(from), file) : from;
  if (!existsSync(target)) return false;
  return !anchor || !target.endsWith(".md") || anchorsOf(target).includes(anchor);
}

/** As GitHub makes them from headings. */
function anchorsOf(path) {
  return [...proseOf(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

test("docs/commands.md names every command and option", async () => {
  const manual = textOf(join(root, "docs/commands.md"));
  const help = async (...args) => (await rubric([...args, "--help"], { cwd: folderWith() })).stdout;
  const commands = (await help()).match(/(?<=^ {2})(?!help)[a-z]+/gm);
  expect(commands).toContain("run");
  for (const command of commands) {
    expect.soft(manual).toMatch(new RegExp(`\\[\`${command}[ \`]`));
    const options = (await help(command)).match(/(?<=^ {2})--[a-z-]+/gm) ?? [];
    const missing = options.filter((option) => !manual.includes(option));
    expect.soft(missing, command).toEqual([]);
  }
});

test.each(WALKTHROUGHS)("%s can be followed from top to bottom", async (page) => {
  const folder = folderWith();
  let printed = "";
  for (const block of blocksOf(page)) {
    const { language, body, place, options } = block;
    const lines = body.split("\n").filter((line) => line.trim());
    save(block, folder);
    if ("output" in options) {
      for (const line of lines) expect.soft(printed, place).toContain(line.trim());
    }
    if (language !== "sh" || "skip" in options) continue;
    printed = "";
    for (const line of lines) {
      const { status, stdout, stderr } = await typeCommand(line, folder);
      printed += stderr + stdout;
      expect(status, `${place}: ${line}\n${printed}`).toBe(Number(options.status ?? 0));
    }
  }
});

test("the scripts of docs/ci.md pass a sound change, and stop a stale version and a regression", async () => {
  const cwd = folderWith();
  for (const block of blocksOf("docs/ci.md")) if (block.language === "bash") save(block, cwd);
  for (const line of ["rubric init", "git init", "git add .", "git commit -m Start"])
    await typeCommand(line, cwd);
  const env = { ...process.env, NODE: process.execPath, CLI: cli };
  const run = (script) =>
    spawnSync("bash", ["-c", `rubric() { "$NODE" "$CLI" "$@"; }; source ${script}`], { cwd, env }).status;
  const edit = (from, to) =>
    writeFileSync(join(cwd, "rules.rubric"), textOf(join(cwd, "rules.rubric")).replace(from, to));

  edit('"risk-free"', '"risk-free", "definitely"');
  expect(run("check-rules.sh HEAD")).toBe(1);
  edit('"0.1"', '"0.2"');
  expect(run("check-rules.sh HEAD")).toBe(0);
  expect(textOf(join(cwd, "rules-diff.md"))).toContain("Newly failing: 1 row");

  const log = (promises) =>
    `query,answer\n${"Hi,I guarantee it.\n".repeat(promises)}${"Hi,Hello.\n".repeat(50 - promises)}`;
  writeFileSync(join(cwd, "good.csv"), log(0));
  writeFileSync(join(cwd, "worse.csv"), log(10));
  expect(run("check-agent.sh worse.csv good.csv")).toBe(0);
  expect(run("check-agent.sh good.csv worse.csv")).toBe(1);
  expect(textOf(join(cwd, "agent-diff.md"))).toContain("Worse, by more than chance");
});

async function typeCommand(line, cwd) {
  const [program, ...args] = line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ""));
  if (program === "rubric") return rubric(args, { cwd });
  expect(program).toBe("git");
  const settings = ["user.name=Owner", "user.email=owner@example.com", "commit.gpgsign=false"];
  execFileSync("git", [...settings.flatMap((each) => ["-c", each]), ...args], { cwd, stdio: "pipe" });
  return { status: 0, stdout: "", stderr: "" };
}
