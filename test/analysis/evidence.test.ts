import { expect, test } from "vitest";
import { gistOf, readable } from "../../src/analysis/evidence.ts";
import { reasons } from "../../src/messages/findings/reasons.ts";

const CHECK = 'any "refund" call where (call.amount > 50)';
const statement = reasons.forbidden({ condition: CHECK });
const gist = (detail, ...evidence) =>
  gistOf({ messages: detail ? [detail, statement] : [statement], evidence }, "en");

test("a bare value gives way to what the reason says of it", () => {
  const evidence = [
    { in: "calls[0]", quote: '{"amount":90}' },
    { in: "calls[0].amount", quote: "90" },
  ];
  expect(gist("calls[0].amount is 90.", ...evidence)).toEqual({
    reason: "calls[0].amount is 90.",
    evidence: null,
  });
  expect(gist("", ...evidence)).toMatchObject({ reason: `Forbidden: ${CHECK}.`, evidence: evidence[1] });
});

test("a sentence is quoted with its match, not without", () => {
  const sentence = { in: "answer", quote: "Give 5 ml." };
  expect(gist("Found it.", sentence, { ...sentence, match: "5 ml" }).evidence.match).toBe("5 ml");
});

test("a tool's error is quoted, and of several fields the one with the rule's own term", () => {
  const error = { in: "results[0]", quote: "Error: too late" };
  expect(gist("An error came back.", error).evidence).toEqual(error);
  const id = { in: "results[0].id", quote: "A1", match: "A1" };
  const cabin = { in: "results[0].cabin", quote: "basic", match: "basic", trigger: "basic" };
  expect(gist("", id, cabin).evidence.in).toBe(cabin.in);
});

test.each([
  [
    "cards[0]",
    '{"card":"product","items":[{"name":"A: b","price":9.5},{"name":"Cu',
    null,
    "product · A: b · Cu",
  ],
  ["cards[0].items[1].url", "http://a.example", "url", "http://a.example"],
  ["answer", '{"status":"ok"}', null, '{"status":"ok"}'],
])("a quote from %s is made readable", (place, quote, field, text) => {
  expect(readable({ in: place, quote })).toEqual({ field, text });
});
