import { hash } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { StudioMemory } from "../../src/apps/studio/memory.ts";
import { folderWith, rubric } from "../support/cli.ts";
import { FILES, RULES, studioIn, studioWith, withBareGit } from "./support.ts";

test("what format 1 of the studio's memory holds is read, and a damaged file is passed over", () => {
  const home = folderWith({});
  const folder = join(home, hash("sha1", "/rules.rubric"));
  mkdirSync(folder);
  writeFileSync(join(folder, "dropped-log"), "bytes");
  writeFileSync(
    join(folder, "studio.json"),
    '{"format":1,"unsaved":{"time":5,"drafts":[["a",{"text":"new","base":null}]]},"log":{"name":"x.xlsx"},"picks":[["x.xlsx",{"sheet":"May","columns":{"query":"Q"}}]]}',
  );
  const memory = new StudioMemory(home, "/rules.rubric");
  memory.keepUnsaved({ time: 4, drafts: [] });
  expect([memory.unsaved.drafts, memory.lastLog(), memory.picksFor("x.xlsx")]).toEqual([
    [["a", { text: "new", base: null }]],
    { name: "x.xlsx", bytes: Buffer.from("bytes") },
    { sheet: "May", columns: { query: "Q" } },
  ]);
  writeFileSync(join(folder, "studio.json"), "{damaged");
  expect(new StudioMemory(home, "/rules.rubric").unsaved).toBeUndefined();
});

test("only rule files and plain text are saved; a table in a workbook is shown", async () => {
  const rules = `table prices from "prices.xlsx"\n${RULES}`;
  const { folder, ask, watch } = await studioWith({ ...FILES, "rules.rubric": rules, "run.sh": "true" });
  const workbook = await writeWorkbook([
    ["item", "price"],
    ["tea", "3"],
  ]).toBuffer();
  for (const name of ["prices.xlsx", "disguised.csv"]) writeFileSync(join(folder, name), workbook);
  expect((await watch()).files).toContainEqual(
    expect.objectContaining({ name: "prices.xlsx", readOnly: true }),
  );
  for (const name of ["prices.xlsx", "disguised.csv", "run.sh", "log.jsonl", "rubric.yaml", ".profile"])
    await expect(ask("save", { edits: [{ name, text: "", base: null }] }), name).rejects.toThrow(
      "can only show",
    );
  expect(readFileSync(join(folder, "prices.xlsx"))).toEqual(workbook);
});

test("diff follows a rule file that was renamed, before and after the rename is committed", async () => {
  withBareGit();
  const { folder, ask, git } = await studioWith();
  await ask("commit", { message: "First", author: { name: "Owner", email: "owner@example.com" } });
  const first = git("rev-parse", "HEAD");
  renameSync(join(folder, "rules.rubric"), join(folder, "店.rubric"));
  writeFileSync(join(folder, "promises.txt"), "guarantee\nnine\n");
  const diff = async () => {
    const { stdout, stderr } = await rubric(["diff", "店.rubric", "log.jsonl", "--against", first], {
      cwd: folder,
    });
    return stdout + stderr;
  };
  expect(await diff()).toContain("1 term added");
  await (await studioIn(folder, { rules: "店.rubric" })).ask("commit", { message: "Second" });
  expect(await diff()).toContain("1 term added");
});
