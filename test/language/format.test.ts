import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { formatRules } from "../../src/language/format/format.ts";
import { loadRuleset } from "../../src/language/load.ts";
import { tokenize } from "../../src/language/parse/lexer.ts";
import { parse } from "../../src/language/parse/parse.ts";
import { inWrittenOrder, isWord, type Token, wordOf } from "../../src/language/parse/tokens.ts";
import { readFromDisk } from "../../src/project/disk.ts";
import { hashOf } from "../../src/project/project.ts";
import { root } from "../support/cli.ts";
import { rulesetOf, SHIPPED } from "../support/rule-files.ts";

function formatted(text: string) {
  const result = formatRules(text);
  if (typeof result !== "string") throw new Error(`${result.problems[0]?.message}\n${text}`);
  return result;
}

// biome-ignore format: a table
test.each([
  ["nothing", " \n\n", ""],
  ["case, spaces and indentation", 'RULE  Stop "Keep  THIS"\nFORBID Any  Card . Url IS Empty\n\n\n      Severity MINOR\nEXAMPLE FAILS\nQUERY "q"', 'rule Stop "Keep  THIS"\n  forbid any card.Url is empty\n  severity minor\n  example fails\n    query "q"\n'],
  ["a Chinese keyboard and Windows", '\ufeffwords　竞品："甲，乙"、"丙"\r\nrule A\r\nrequire（count of cards ＜＝ 1）\r\n', 'words 竞品: "甲，乙", "丙"\n\nrule A\n  require (count of cards <= 1)\n'],
  ["like declarations", 'use "a"\n\n\nuse "b"\nwords a: 1\n\nwords b:\n1,\n2\nwords c: 3', 'use "a"\nuse "b"\n\nwords a: 1\n\nwords b:\n  1,\n  2\n\nwords c: 3\n'],
  ["a condition over lines", "rule A\nforbid a and\nb and (\nc or\n(d\nand e)\n)", "rule A\n  forbid a\n    and b and (\n    c\n    or (d\n      and e)\n  )\n"],
  ["a block", 'rule A\nexample fails """\none\n\n  two  \n"""', 'rule A\n  example fails """\n    one\n\n      two  \n    """\n'],
  ["a block whose every line starts with a blank", 'rule A\n  advice """ one\n"""', 'rule A\n  advice """ one\n"""\n'],
  ["a # that is no comment", 'words a: "#1", /#2/#3  ', 'words a: "#1", /#2/  #3\n'],
  ["comments", '  # top\n\n\n# above\nrule A # beside\n# inside\nstop\n     # cap 1\n# of B\nrule B\nstop\n# last\n\n\n# alone', '# top\n\n# above\nrule A  # beside\n  # inside\n  stop\n  # cap 1\n\n# of B\nrule B\n  stop\n  # last\n\n# alone\n'],
  ["comments in a list", 'words a: # first\n"x", # why\n# "y",\n"z"', 'words a:  # first\n  "x",  # why\n  # "y",\n  "z"\n'],
])("lays out %s", (_, written, expected) => {
  expect(formatted(written)).toBe(expected);
  expect(formatted(expected)).toBe(expected);
});

test.each([
  ["rule A\n  forbd answer is empty", "unknown-word"],
  ['rule A "open', "open-string"],
  ["severity minor", "misplaced-line"],
])("refuses to guess at %j", (text, code) => {
  expect(formatRules(text)).toMatchObject({ problems: [{ code }] });
});

describe("any rule file, however it is typed", () => {
  const options = { seed: 8, numRuns: 80 };
  const WIDE: Record<string, string> = { ",": "，", ":": "：", "(": "（", ")": "）", "<=": "＜＝" };
  const shipped = fc.constantFrom(...SHIPPED).map((name) => join(root, name));
  const dice = fc.infiniteStream(fc.noBias(fc.nat(999)));

  /** The same statements typed anew. `freely` also moves line breaks and scatters comments. */
  function retyped(path: string, stream: Iterator<number>, freely: boolean) {
    const pick = (...choices: string[]) => choices[stream.next().value % choices.length] as string;
    const text = readFileSync(path, "utf8");
    const lineEnd = () => {
      const comment = () => (freely ? pick("", "", "", "#", `# ${stream.next().value} "注释`) : "");
      const line = () => `${pick("", " ", "\t")}${comment()}${pick("\n", "\r\n")}`;
      return line() + pick("", "", line(), line() + line()) + pick("", "  ", "\t", "　", "       ");
    };
    const spell = (token: Token) =>
      isWord(token) && !token.isName
        ? pick(token.image, token.image.toUpperCase())
        : pick(token.image, WIDE[token.image] ?? token.image);
    const statements = parse(text, () => {}).declarations.flatMap((each) => [each, ...each.lines]);
    return statements
      .map(({ tokens }) => inWrittenOrder(tokens))
      .flatMap((tokens) =>
        tokens.map((token, at) => {
          const next = tokens[at + 1];
          const mayBreak =
            [",", "(", "and", "or"].includes(wordOf(token)) || ["and", "or", ")"].includes(wordOf(next));
          const breaks = freely
            ? mayBreak && pick("", "", "yes")
            : next && text.slice(token.startOffset + token.image.length, next.startOffset).includes("\n");
          return spell(token) + (!next || breaks ? lineEnd() : pick(" ", "  ", "　"));
        }),
      )
      .join("");
  }

  function meaningOf(path: string, text: string) {
    const { ruleset } = loadRuleset(path, (name) => (name === path ? text : readFromDisk(name)));
    return ruleset && hashOf(ruleset);
  }

  const commentsOf = (text: string) => tokenize(text).comments.map(({ image }) => image.trimEnd());

  test("keeps its meaning and every comment, and is then stable", () => {
    fc.assert(
      fc.property(shipped, dice, (path, stream) => {
        const written = retyped(path, stream, true);
        const once = formatted(written);
        expect(meaningOf(path, once)).toBe(meaningOf(path, readFileSync(path, "utf8")) ?? "a ruleset");
        expect(commentsOf(once)).toEqual(commentsOf(written));
        expect(formatted(once)).toBe(once);
      }),
      options,
    );
  });

  test("comes to one layout", () => {
    fc.assert(
      fc.property(shipped, dice, (path, stream) => {
        expect(formatted(retyped(path, stream, false))).toBe(formatted(retyped(path, stream, false)));
      }),
      { ...options, numRuns: 30 },
    );
  });

  test("keeps the text of any block", () => {
    const block = fc.string({
      unit: fc.constantFrom("a", "中", " ", "\t", "　", "\n", "\r\n", "#", "\\"),
      maxLength: 12,
    });
    const adviceOf = (text: string) => rulesetOf(text).rules.at(-1)?.advice;
    fc.assert(
      fc.property(block, (content) => {
        const written = `rule A\nforbid any card\nadvice """${content}"""`;
        const once = formatted(written);
        expect(adviceOf(once)).toBe(adviceOf(written));
        expect(formatted(once)).toBe(once);
      }),
      { ...options, numRuns: 1000 },
    );
  });

  test("is laid out stably or has a mistake, when made of any lines in any order", () => {
    const line = fc.constantFrom(
      "",
      "",
      "# a",
      "    # b",
      "rule A",
      "  rule B # c",
      "stop",
      "  when a and",
      "or b",
      "b",
      "and",
      'words a: "x",',
      '"y"',
      'use "u"',
      'except "z"',
    );
    fc.assert(
      fc.property(fc.array(line, { maxLength: 7 }), (lines) => {
        const once = formatRules(lines.join("\n"));
        if (typeof once === "string") expect(formatted(once)).toBe(once);
        else expect(once.problems[0]?.code).not.toBe("cannot-format");
      }),
      { ...options, numRuns: 3000 },
    );
  });
});
