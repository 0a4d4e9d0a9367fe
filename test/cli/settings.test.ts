import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { findSettings } from "../../src/project/settings/file.ts";
import { writtenSettings } from "../../src/project/settings/schema.ts";
import { folderWith, root } from "../support/cli.ts";

const read = (content) => findSettings(folderWith({ "rubric.yaml": content })).settings;
const PLAIN = `history: 3
columns:
  query: 用户问题
output:
  errors: ["系统繁忙", "500"]
  leftovers: ["1.50"]
judge:
  base_url: http://127.0.0.1:8080/v1
  model: m
  send_thinking: true
`;

test.each(
  Object.entries({
    CR: PLAIN.replaceAll("\n", "\r"),
    "a byte-order mark and CRLF": `\ufeff${PLAIN.replaceAll("\n", "\r\n")}`,
    "UTF-16": Buffer.from(`\ufeff${PLAIN}`, "utf16le"),
    "a code fence": `\`\`\`yaml\n${PLAIN}\`\`\`\n`,
    "no-break spaces": PLAIN.replaceAll(" ", "\u00a0"),
    "a Chinese keyboard's signs": PLAIN.replaceAll(": ", "：")
      .replace(/"([^"]+)"/g, "“$1”")
      .replace(", ", "，"),
    "no space after a colon": PLAIN.replaceAll(": ", ":"),
    "a number in quotes": PLAIN.replace("3", '"3"'),
    "text that looks like a number": PLAIN.replace(/"([\d.]+)"/g, "$1"),
    "one item for a list": PLAIN.replace('["1.50"]', "1.50"),
    "yes for true": PLAIN.replace("true", "Yes"),
  }),
)("settings with %s say the same", (_, content) => {
  expect(read(content)).toEqual(read(PLAIN));
  expect(read(content)).toMatchObject({
    history: 3,
    output: { errors: ["系统繁忙", "500"], leftovers: ["1.50"] },
  });
});

test.each([
  ["histroy: 3", ":1:1: There is no setting `histroy`. Did you mean `history`?"],
  ["```\nhistory: many\n```", ":2:1: history: Write a number."],
  ["history: 2.5", "history: Write a whole number."],
  ["history: 500", "history: Write at most 200."],
  ["language: 法语", "language: Write `en` or `zh`."],
  ["judge:\n  base_url: http://127.0.0.1:8080/v1", ":1:1: judge.model: This is needed."],
  ['output:\n  thinking: ["<a>", "</a>"]', "output.thinking.0: Write a list of pairs"],
  ["columns:\n\tquery: q", ":2:1: This is not valid YAML. Tabs are not allowed"],
])("%j is explained", (content, message) => expect(() => read(content)).toThrow(message));

test("the nearest file above a folder counts, unless another is named", () => {
  const folder = folderWith({
    "rubric.yaml": "history: 1",
    "a/rubric.yaml": "history: 2",
    "a/b/x.yaml": "history: 3",
  });
  expect(findSettings(join(folder, "a/b"))).toMatchObject({
    settings: { history: 2 },
    folder: join(folder, "a"),
  });
  expect(findSettings(folder, join(folder, "a/b/x.yaml")).settings.history).toBe(3);
});

test("the manual names every setting", () => {
  const manual = readFileSync(join(root, "docs/commands.md"), "utf8");
  const { columns, output, judge } = writtenSettings.shape;
  const sections = [writtenSettings, columns.unwrap(), output.unwrap(), judge.unwrap()];
  const names = sections.flatMap(({ shape }) => Object.keys(shape));
  expect(names.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});
