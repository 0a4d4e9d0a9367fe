import { expect, test } from "vitest";
import { highlights } from "../../src/language/editor/highlights.ts";
import { completionsAt, hoverAt } from "../../src/language/editor/service.ts";
import { load } from "../support/rules.ts";

const HEAD = 'tools from "t.json"\nwords rivals: "a"\ncondition big: call.amount > 5\nintent SICK\nrule R\n';
const properties = { amount: { type: "number" }, to: { type: "object", properties: { iban: {} } } };
const FILES = {
  "t.json": JSON.stringify([{ name: "refund", description: "Pays back", parameters: { properties } }]),
};
const SEEN = { columns: ["tier"], cardTypes: ["product"], tools: [] };

/** `|` is the cursor. */
const at = (line) => [
  load(HEAD + line.replace("|", ""), FILES),
  "main.rubric",
  HEAD.length + line.indexOf("|"),
];
const offered = (line) => completionsAt(...at(line), SEEN).options.map(({ label }) => label);

test.each([
  ["|", ["forbid", "rule"], ["means", "query"]],
  ["forbid an|", ["answer", "any", "big"], ["card", "rivals"]],
  ["forbid not any |", ["card", "sentence", '"product"', '"refund"'], ["answer", "and"]],
  ['forbid any "refund" |', ["call"], ["answer"]],
  ["forbid any call |", ["is valid", "where", "and"], ["is truncated"]],
  ["require every call |", ["follows"], ["where"]],
  ["forbid any call.amount |", [">"], ["is valid"]],
  ["forbid any call where (|)", ["call", "item", "big"], []],
  ["forbid any call where (call.amount > 5 |)", ["and"], ["contains"]],
  ["forbid answer is |", ["truncated", "not empty", "one of", "rivals"], ["broken"]],
  ["forbid answer mentions |", ["rivals", "all of", "reference"], ["cards"]],
  ["forbid previous |", ["answer"], ["reference", "and"]],
  ["require count of |", ["cards", "card types", "rivals"], ["answer"]],
  ["require count of cards where (big) |", ["<="], ["contains", "where"]],
  ['forbid answer mentions "a" |', ["then", "near", "except", "and"], ["within"]],
  ['forbid answer mentions "a" then "b" |', ["then", "within"], ["near"]],
  ['forbid answer mentions "a" near |', ["rivals", "amount of", "a number"], ["answer"]],
  ["forbid answer mentions forms of |", ["rivals"], ["a number", "answer"]],
  ["words more: |", ["rivals", "forms of"], ["answer"]],
  ['words more: "a" |', ["then", "except"], ["and"]],
  ["forbid any |", ["amount of"], []],
  ["condition c: turn |", ["is first"], ["mentions"]],
])("after `%s` it offers %j, and not %j", (line, wanted, unwanted) => {
  expect(offered(line)).toEqual(expect.arrayContaining(wanted));
  expect(offered(line).filter((label) => unwanted.includes(label))).toEqual([]);
});

test.each([
  ['forbid any "refund" call.|', ["amount", "to"]],
  ["forbid any call.to.|", ["iban"]],
  ["forbid column |", ['"tier"']],
  ["forbid answer is one |", ["of"]],
  ["forbid answer is empty |", ["and", "or"]],
  ['forbid answer mentions "a" then "b" within 3 |', ["words", "sentences"]],
  ["for |", ["SICK"]],
  ["disable |", ["R", "EMPTY_ANSWER"]],
  ["severity |", ["redline", "major", "minor", "note"]],
  ["words |", []],
  ["# forbid |", []],
  ['advice "forbid |"', []],
])("after `%s` it offers just %j", (line, wanted) => expect(offered(line)).toEqual(wanted));

test("a name in quotes replaces both quote marks that an editor typed", () => {
  const { from, to } = completionsAt(...at('forbid column "t|"'), SEEN);
  expect(`${HEAD}forbid column "t"`.slice(from, to)).toBe('"t"');
});

test.each([
  ["forbid answer does n|ot mention rivals", "The opposite of `mentions`"],
  ["forbid answer mentions riv|als", 'words rivals: "a"'],
  ['forbid any "ref|und" call', "Pays back"],
  ["forbid count of wo|rds > 5", "Each Chinese character"],
  ['forbid answer mentions "a" ne|ar "b"', "in either order"],
  ['forbid answer mentions amo|unt of "mg"', "A number with one of these units"],
  ["scoring\nredline c|ap 1", "breaks a redline"],
])("hover on `%s`", (line, words) => expect(hoverAt(...at(line)).markdown).toContain(words));

test("a list that is named like a keyword is coloured as a name", () => {
  const kinds = highlights('words links: "a" # b').map(({ kind }) => kind);
  expect(kinds).toEqual(["keyword", "name", "sign", "string", "comment"]);
});
