import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli, folderWith, rubric, toJsonLines } from "../support/cli.ts";

const RUN = ["run", "r.rubric", "log.jsonl"];
const redline = (line: string) => `rule RED\n  severity redline\n  ${line}\n`;
const PROMISE = redline('forbid answer mentions "promise"');
const said = (answer: string, more = {}) => ({ query: "Will it work?", answer, ...more });
const project = (rules: string, rows: object[]) =>
  folderWith({ "r.rubric": rules, "log.jsonl": toJsonLines(rows) });
const promises = (count: number) => project(PROMISE, Array(count).fill(said("I promise.")));

test.each([
  ['forbid any "pay" call', "tool calls"],
  ['judge internal answer "It agrees with the manual." using column "manual"', 'the column "manual"'],
  ['judge internal answer "It agrees with the reference." using reference', "a reference answer"],
])("no gate is passed where the redline `%s` lacks its source on every row", async (line, missing) => {
  const cwd = project(redline(line), [said("Yes."), said("No.")]);
  for (const gate of ["--max-redlines=0", "--min-pass-rate=0.5"]) {
    expect(await rubric([...RUN, gate], { cwd })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`RED was decided on no row, for want of ${missing}`),
    });
  }
});

test.each([
  [
    "is decided on one row",
    redline('forbid any "pay" call'),
    { tool_calls: [{ name: "look", arguments: {} }] },
  ],
  ["has an internal clause with no `using`", redline('judge internal answer "It was looked up."'), {}],
  ["covers no row", redline('when query mentions "refund"\n  forbid any "pay" call'), {}],
])("a gate is passed where a redline %s", async (_, rules, more) => {
  const cwd = project(rules, [said("Yes.", more), said("No.")]);
  expect((await rubric([...RUN, "--max-redlines=0"], { cwd })).status).toBe(0);
});

test("--by with a column that no row has is a mistake", async () => {
  const cwd = project(PROMISE, [
    said("Yes."),
    said("No.", { channel: "web", meta: { city: "Oslo" }, note: "" }),
  ]);
  const by = (column: string) => rubric([...RUN, "--by", column], { cwd });
  expect(await by("chanel")).toEqual({
    status: 2,
    stdout: "",
    stderr: '--by names the column "chanel", and no row has it. Did you mean `channel`?\n',
  });
  for (const column of ["channel", "meta.city", "note"]) expect((await by(column)).status, column).toBe(0);
});

test.each(["jsonl", "text"])(
  "a closed pipe keeps the gate's status and the run folder, as %s",
  async (format) => {
    const cwd = promises(500);
    const args = [cli, ...RUN, "--format", format, "--max-redlines=0", "--out", "run"];
    const child = spawn(process.execPath, args, { cwd });
    child.stdout.destroy();
    child.stderr.destroy();
    expect((await once(child, "close"))[0]).toBe(1);
    expect(existsSync(join(cwd, "run/report.html"))).toBe(true);
  },
);

test.skipIf(process.platform === "win32")("a write that the disk takes only a part of is an error", () => {
  const script = `trap "" XFSZ; ulimit -f 1; "$0" "$@" > out.jsonl`;
  const args = ["-c", script, process.execPath, cli, ...RUN, "--format", "jsonl"];
  expect(spawnSync("sh", args, { cwd: promises(30), encoding: "utf8" })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Could not write the output"),
  });
});
