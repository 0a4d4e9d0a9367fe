import { readdirSync } from "node:fs";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { inConversations } from "../../src/ingest/conversations.ts";
import { Numbering } from "../../src/ingest/numbering.ts";
import { folderWith } from "../support/cli.ts";

const rowsOf = (fields: object[]) =>
  fields.map((each, at) => ({
    rowId: `${at}`,
    sessionId: "s",
    query: "问",
    answer: "a\ud800",
    referenceOutput: null,
    columns: {},
    ...each,
  }));

async function turnsOf(rows, depth: number, memory?: number) {
  async function* batches() {
    yield rows;
  }
  const turns = [];
  for await (const batch of inConversations(batches(), depth, { memory })) turns.push(...batch);
  return turns;
}

test("turns follow time where a conversation has it throughout, else the file, in memory or on disk", async () => {
  const fields = fc.record({
    sessionId: fc.constantFrom(null, "a", "b", "__proto__"),
    time: fc.option(fc.nat(5), { nil: undefined, freq: 10 }),
    system: fc.constantFrom(undefined, "Be kind.", "Be brief."),
  });
  await fc.assert(
    fc.asyncProperty(
      fc.array(fields, { maxLength: 30 }),
      fc.integer({ min: 1, max: 5 }),
      fc.constantFrom(64, 2000, 1e6),
      async (all, depth, memory) => {
        const rows = rowsOf(all);
        const expected = rows.map((row) => {
          const fellows =
            row.sessionId === null ? [row] : rows.filter((each) => each.sessionId === row.sessionId);
          const newestFirst =
            fellows[0].time > fellows.at(-1).time &&
            fellows.every((each, at) => at === 0 || each.time <= fellows[at - 1].time);
          if (newestFirst) fellows.reverse();
          if (fellows.every((each) => each.time !== undefined)) fellows.sort((a, b) => a.time - b.time);
          const at = fellows.indexOf(row);
          return {
            row,
            earlier: fellows.slice(0, at).slice(-depth),
            position: at + 1,
            last: row === fellows.at(-1),
          };
        });
        expect(await turnsOf(rows, depth, memory)).toEqual(expected);
      },
    ),
    { seed: 4, numRuns: 200 },
  );
});

test("a row, and a repeated tool list, is one object wherever it comes", async () => {
  const [first, second] = await turnsOf(
    rowsOf([{ tools: [{ name: "f" }] }, { tools: [{ name: "f" }] }]),
    5,
    64,
  );
  expect(second.earlier[0]).toBe(first.row);
  expect(second.row.tools).toBe(first.row.tools);
});

test("turns that a trace repeats are its history where the log has no rows for them", async () => {
  const before = rowsOf([{ query: "earlier" }]);
  expect(await turnsOf(rowsOf([{ before }]), 5)).toMatchObject([{ earlier: before, position: 2 }]);
});

test("the temporary file leaves nothing behind, and a folder that cannot take it is named", async () => {
  const folder = folderWith();
  const spillInto = (path: string) => {
    for (const name of ["TMPDIR", "TEMP"]) vi.stubEnv(name, path);
    return turnsOf(rowsOf([{}, {}, {}]), 1, 64).finally(() => vi.unstubAllEnvs());
  };
  expect(await spillInto(folder)).toHaveLength(3);
  expect(readdirSync(folder)).toEqual([]);
  await expect(spillInto(`${folder}/absent`)).rejects.toThrow(/absent.*TMPDIR/);
});

test("ids keep their numbers as the table grows", () => {
  const numbering = new Numbering();
  const ids = Array.from({ length: 50_000 }, (_, at) => `s${at}`);
  for (const _ of [1, 2]) expect(ids.every((id, at) => numbering.numberOf(id) === at)).toBe(true);
});
