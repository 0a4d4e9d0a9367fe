import { join } from "node:path";
import { expect, test } from "vitest";
import { checkProject, hashOf } from "../../src/project/project.ts";
import { folderWith } from "../support/cli.ts";
import { graderOf, load, turnOf } from "../support/rules.ts";

const PLAIN = `words rivals: "飞鹤", "a2"
rule R "标题"
  forbid (answer mentions rivals or answer matches /5 mg/) and count of cards <= 2
  example fails """
    one
      two
    """
`;

test.each(
  Object.entries({
    "a byte-order mark": `\ufeff${PLAIN}`,
    CRLF: PLAIN.replaceAll("\n", "\r\n"),
    CR: PLAIN.replaceAll("\n", "\r"),
    "no last line end": PLAIN.trimEnd(),
    "wide signs": PLAIN.replace(/[:,()<=]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0)),
    "a list comma": PLAIN.replace(", ", "、"),
    "wide digits and spaces": PLAIN.replace(" 2", "\u3000２"),
    "no-break spaces": PLAIN.replace(/(?<=\S) /g, "\u00a0"),
    "zero-width spaces": PLAIN.replace("forbid", "\u200bforbid\u200b"),
    "curly quotes": PLAIN.replace(/"([^"\s,]+)"/g, "“$1”"),
    capitals: PLAIN.replace(/rule|forbid|answer|count of/g, (word) => word.toUpperCase()),
    "more lines": PLAIN.replace(/[:,(]| and/g, "$& # more\n\n").replace(" or", "\nor"),
  }),
)("a file with %s says the same", (_, text) => {
  const { ruleset, diagnostics } = load(text);
  expect(diagnostics).toEqual([]);
  expect(hashOf(ruleset)).toBe(hashOf(load(PLAIN).ruleset));
});

test.each([
  "rule",
  "note",
  "links",
  "version",
  "stop",
  "except",
  "to",
  "count",
  "constructor",
  "竞品",
  "2nd",
])("`%s` can name a list, an intent, a condition, a rule and a field", (name) => {
  const grader = graderOf(`
      words ${name}: "a"
      condition ${name}: any card.${name} is ${name}
      intent ${name}
        when ${name}
      rule ${name}
        for ${name}
        forbid answer mentions ${name}`);
  const { verdict } = grader.grade(turnOf({ answer: `a {"card": "c", "${name}": "a"}` }));
  expect(verdict.clusters).toEqual([`${name}::${name}`]);
});

test("a block may start and end with a quote mark", () => {
  const { ruleset } = load('rule R\nforbid any card\nadvice """"Yes" or "no""""');
  expect(ruleset.rules[1].advice).toBe('"Yes" or "no"');
});

test("the line ends of a file for the judge do not count", () => {
  const hashWith = (text) =>
    hashOf(load('rule R\njudge visible answer "a" using file "p"', { p: text }).ruleset);
  expect(hashWith("a\r\nb")).toBe(hashWith("a\nb"));
});

test("lists that lie too deep in each other are refused", () => {
  const chain = Array.from({ length: 5000 }, (_, index) => `words w${index}: w${index + 1}`);
  expect(load(`${chain.join("\n")}\nwords w5000: "a"`).diagnostics).toContainEqual(
    expect.objectContaining({ code: "too-deep" }),
  );
});

const TERMS = ["飞鹤", "爱他美", "退款", "保证", "投诉"];
const gbk = (text) => {
  const bytes = ["b7c9bad7", "b0aecbfbc3c0", "cdcbbfee", "b1a3d6a4", "cdb6cbdf"];
  const spell = (piece) =>
    TERMS.includes(piece) ? Buffer.from(bytes[TERMS.indexOf(piece)], "hex") : Buffer.from(piece);
  return Buffer.concat(text.split(/(\P{ASCII}+)/u).map(spell));
};
const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
const checked = (files) => checkProject(join(folderWith(files), "r.rubric"));
const termsOf = ({ ruleset }) => ruleset.lists.map(({ terms }) => terms.map(({ text }) => text));

test.each(Object.entries({ GBK: gbk, "UTF-16": utf16, "UTF-16BE": (text) => utf16(text).swap16() }))(
  "a rule file and a word list may be saved as %s",
  (_, save) => {
    const rules = `words a: "${TERMS.join('", "')}"\nwords b from "b.txt"`;
    expect(termsOf(checked({ "r.rubric": save(rules), "b.txt": save(TERMS.join("\r\n")) }))).toEqual([
      TERMS,
      TERMS,
    ]);
  },
);

test.each(TERMS)("a GBK file with only the word %s is read right or refused, never garbled", (term) => {
  const project = checked({ "r.rubric": gbk(`words a: "${term}"\nrule A "No"\n  forbid answer mentions a`) });
  if (project.ruleset) expect(termsOf(project)).toEqual([[term]]);
  else expect(project.diagnostics).toMatchObject([{ fix: "Save it as UTF-8." }]);
});

test("a rule may look for the sign of garbled text", () => {
  expect(termsOf(checked({ "r.rubric": 'words garbled: "\ufffd"' }))).toEqual([["\ufffd"]]);
});
