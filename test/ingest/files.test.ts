import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { decodeText } from "../../src/ingest/files/encoding.ts";
import { MAX_RECORD } from "../../src/ingest/files/limits.ts";
import { createReadReport, readRows } from "../../src/ingest/read.ts";
import { toJsonLines } from "../support/cli.ts";
import { read, toCsv, toWorkbook } from "./support.ts";

const SAID = [
  ["宝宝发烧了，怎么办？", 'Say "hi";\nthen, rest.'],
  ["b", ""],
];
const table = [["query", "answer"], ...SAID];
const records = SAID.map(([query, answer]) => ({ query, answer }));
const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, "utf16le");

test.each(
  Object.entries({
    CSV: toCsv(table),
    "CSV with a mark": `\ufeff${toCsv(table)}`,
    "CSV with semicolons": `sep=;\n${toCsv(table, ";")}`,
    "CSV under a title": `Chat log, week 2\n[exported]\n,\n\n${toCsv(table)},\n\n`,
    "CSV files joined end to end": toCsv([table[0], SAID[0], table[0], SAID[1]]),
    "CSV with old Mac line ends": toCsv(table).replaceAll("\r\n", "\r"),
    "Unicode text": utf16(toCsv(table, "\t")),
    "UTF-16, big end first": utf16(toCsv(table)).swap16(),
    "UTF-16 without a mark": Buffer.from(toCsv(table), "utf16le"),
    "gzipped CSV": gzipSync(toCsv(table)),
    JSONL: toJsonLines(records),
    "JSONL with blank lines and no last line end": `\r\n${toJsonLines(records).replaceAll("\n", "\r\n\r\n").trim()}`,
    "JSONL with old Mac line ends": toJsonLines(records).replaceAll("\n", "\r"),
    "JSONL from Python": toJsonLines(records).replaceAll("}\n", ', "score": NaN}\n'),
    "JSONL with a comment, in a fence": `\`\`\`jsonl\n// week 2\n${toJsonLines(records)}\`\`\``,
    "CSV with blanks after its commas": toCsv(table, ", "),
    "gzipped JSONL": gzipSync(toJsonLines(records)),
    "a JSON list": JSON.stringify(records),
    "an indented JSON list": JSON.stringify(records, null, 2),
    "indented objects": records.map((record) => JSON.stringify(record, null, 2)).join("\n"),
    "a page": JSON.stringify({ tags: [{ a: 1 }], has_more: false, data: records }),
    "a page with a record a line": `{"data": [\n${records.map((each) => JSON.stringify(each)).join(",\n")}\n]}`,
    "an indented page in a wrapper": JSON.stringify({ code: 0, data: { list: records } }, null, 2),
    "a page that repeats its search": JSON.stringify({ query: "x", results: records }),
    "a page a line": toJsonLines(records.map((record) => ({ items: [record] }))),
    "a list a line": toJsonLines(records.map((record) => [record])),
  }),
)("%s", async (_, content) => {
  const { said, report } = await read(content);
  expect(said).toEqual(SAID);
  expect(report).toMatchObject({ unreadable: 0, warnings: [] });
});

test("GBK is told from the bytes, or named", async () => {
  const gbk = Buffer.from("cecacce22cbbd8b4f00ac4e3bac32cc4fabac30a", "hex");
  expect((await read(gbk)).said).toEqual([["你好", "您好"]]);
  expect((await read(gbk, { encoding: "gbk" })).said).toEqual([["你好", "您好"]]);
  await expect(read(gbk, { encoding: "klingon" })).rejects.toThrow(/--encoding/);
});

test("a damaged byte in UTF-8 is never passed over in silence", async () => {
  const file = Buffer.concat([Buffer.from("query,answer\n你好,您好\na,b"), Buffer.of(0xff, 10)]);
  expect((await read(file)).report.warnings).toEqual([expect.stringContaining("--encoding")]);
  expect((await read(file, { encoding: "utf-8" })).said[0]).toEqual(["你好", "您好"]);
});

test.each([
  [Buffer.from("\ufeff问题"), "问题"],
  [utf16("问题"), "问题"],
  [Buffer.from("cecacce22cbbd8b4f00ac4e3bac32cc4fabac3", "hex"), "问题,回答\n你好,您好"],
  [Buffer.from("\x93Tr\xe8s bien\x94, dit le caf\xe9", "latin1"), "“Très bien”, dit le café"],
])("a small file is decoded as a log is (%#)", (bytes, text) => {
  expect(decodeText(bytes)).toBe(text);
});

test("any cells survive any file, across the borders of its chunks", async () => {
  const cell = fc.string({ unit: fc.constantFrom(...'a词😀,;\t"\\\n\r[]{} ') });
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(cell, cell), { minLength: 1 }), fc.nat(40), async (pairs, shift) => {
      const said = [
        ["x".repeat(65_536 - 60 + shift), "y"],
        ...pairs.map(([query, answer]) => [`${query}?`, answer]),
      ];
      const objects = said.map(([query, answer]) => ({ query, answer }));
      for (const file of [toCsv([table[0], ...said]), toJsonLines(objects), JSON.stringify(objects)]) {
        expect((await read(file)).said).toEqual(said);
      }
    }),
    { seed: 4, numRuns: 60 },
  );
});

describe("a row that cannot be read is named, and the others are kept", () => {
  const good = '{"query":"q","answer":"a"}';
  test.each([
    [`{"query":"q","ans\n${good}\n${good}`, 1, /cut off/],
    [`ry":"q"}\n${good}\n${good}`, 1, /not valid JSON/],
    [`${good}\n{"query":"q","answer":"a",}\n${good}`, 2, /comma before/],
    [`${good}\n\n7\n${good}`, 3, /not a JSON object/],
    [`${good}\n{"query":"q"}\n${good}`, 2, /no answer/],
    [`${good}\n{"query":"q","answer":${"[".repeat(999)}${"]".repeat(999)}}\n${good}`, 2, /200 deep/],
    [`[\n${good},\n{"query": oops},\n${good}\n]`, 3, /not valid JSON/],
    [`[\n${good},\n${good},\n{"query":"q`, 4, /cut off/],
    [`[\n${good},\n${good},\n`, 4, /cut off/],
    ['query,answer\nq,"a\nb"\nq,a,extra\nq,a', 4, /3 cells under 2/],
    ['query,answer\nq,"open\nq,a\nq,"a"\n', 2, /never closed/],
    ['query,answer\nq,a\n"open,a\nq,a\n', 3, /never closed/],
    ['query,answer\r"open,a\rq,a\rq,a\r', 2, /never closed/],
  ])("%j", async (content, line, message) => {
    const { rows, report } = await read(content);
    expect(rows).toHaveLength(2);
    expect(report.problems).toMatchObject([{ file: "log", line, message: expect.stringMatching(message) }]);
  });

  test("a row past the limit", async () => {
    const huge = `{"query":"q","answer":"${"x".repeat(MAX_RECORD)}"}`;
    const { rows, report } = await read(`${good}\n${huge}\n${good}`);
    expect(rows.map((row) => row.rowId)).toEqual(["1", "3"]);
    expect(report.problems).toMatchObject([{ line: 2, message: expect.stringContaining("32 MB") }]);
  });
});

test("a table's total is left out, with a warning", async () => {
  const { said, report } = await read("id,query,answer,cost\n1,q,a,5\nTotal,,,5\n");
  expect(said).toEqual([["q", "a"]]);
  expect(report.warnings).toEqual([expect.stringMatching(/^log:3: /)]);
});

test("quotes inside a bare cell are text", async () => {
  expect((await read('query\tanswer\n5" or 6"?\t"Yes" it is\n')).said).toEqual([
    ['5" or 6"?', '"Yes" it is'],
  ]);
});

test.each([
  [Buffer.from("d0cf11e0a1b11ae1", "hex"), /old Excel/],
  [zipSync({ "log.csv": Buffer.from("a") }), /zip file but no XLSX/],
  [Buffer.from("PK\x03\x04broken"), /Cannot read the workbook/],
  [gzipSync(toCsv(table)).subarray(0, 30), /gzip file is cut off/],
  ["<!DOCTYPE html><p>Please sign in", /not a kind of file/],
])("a file of another kind is refused with the way out (%#)", async (content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

test("a missing file is named", async () => {
  const rows = readRows(["no-such.csv"], { keep: [] }, createReadReport());
  await expect(rows.next()).rejects.toThrow("Cannot read no-such.csv: there is no such file.");
});

test.each(["", "query,answer\n", "[]", '{"data": []}'])("%j has no rows, and says so", async (content) => {
  expect(await read(content)).toMatchObject({
    rows: [],
    report: { warnings: ["log: It has no rows to grade."] },
  });
});

describe("a workbook", () => {
  const time = new Date(Date.UTC(2026, 0, 5, 9, 3));
  const log = [
    ["Week 2"],
    [],
    ["会话ID", "时间", "问题", "回答", "Total"],
    [7, time, " q ", 4.1, 0.3],
    [7.35e18, null, "r", null],
  ];
  const workbook = () => toWorkbook({ Notes: [["Read me"]], Log: log, Old: table });

  test("is read from the first sheet that holds a log", async () => {
    const { rows, report } = await read(await workbook(), { keep: ["total", "时间"] });
    expect(rows).toMatchObject([
      {
        sessionId: "7",
        time: time.getTime(),
        query: " q ",
        answer: "4.1",
        columns: { total: "0.3", 时间: "2026-01-05 09:03:00" },
      },
      { sessionId: null, query: "r", answer: "" },
    ]);
    expect(report.warnings).toEqual([
      expect.stringContaining('"Old"'),
      expect.stringMatching(/^log:5: .*7\.35E\+18/),
    ]);
  });

  test("is read from the sheet asked for", async () => {
    for (const sheet of ["old", "3"]) expect((await read(await workbook(), { sheet })).said).toEqual(SAID);
    await expect(read(await workbook(), { sheet: "New" })).rejects.toThrow('"Notes", "Log", "Old"');
  });

  /** The workbook with its only sheet's markup changed, for what the writer cannot make. */
  async function edited(rows: unknown[][], edit: (xml: string) => string) {
    const parts = unzipSync(await toWorkbook({ Log: rows }));
    const path = "xl/worksheets/sheet1.xml";
    return zipSync({ ...parts, [path]: Buffer.from(edit(Buffer.from(parts[path]).toString())) });
  }

  test("gives a merged cell to each of its rows", async () => {
    const rows = [
      ["session_id", "query", "answer"],
      ["s", "q", "a"],
      [null, "q", "a"],
      [null, "q", "a"],
    ];
    const merge = '</sheetData><mergeCells><mergeCell ref="A2:A3"/></mergeCells>';
    const file = await edited(rows, (xml) => xml.replace("</sheetData>", merge));
    expect((await read(file)).rows.map((row) => row.sessionId)).toEqual(["s", "s", null]);
  });

  test("does not pass a formula's error off as an empty answer", async () => {
    const file = await edited(table, (xml) =>
      xml.replace(/<c r="B2".*?<\/c>/, '<c r="B2" t="e"><v>#NAME?</v></c>'),
    );
    const { rows, report } = await read(file);
    expect(rows[0].answer).toBe("#NAME?");
    expect(report.warnings).toEqual([expect.stringMatching(/^log:2: .*formula/)]);
  });

  test("is refused when a stray cell lies far out", async () => {
    const far = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>';
    await expect(read(await edited(table, (xml) => xml.replace("</sheetData>", far)))).rejects.toThrow(
      "XFD1048576",
    );
  });

  test("is refused by the size that its directory declares", async () => {
    const file = Buffer.from(zipSync({ "xl/workbook.xml": Buffer.from("x") }, { level: 0 }));
    file.writeUInt32LE(2 ** 30, file.indexOf("PK\x01\x02") + 24);
    await expect(read(file)).rejects.toThrow(/300 MB.*CSV/);
  });
});
