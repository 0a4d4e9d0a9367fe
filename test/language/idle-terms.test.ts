import { expect, test } from "vitest";
import { load } from "../support/rules.ts";

const diagnosticsOf = (check) => load(`rule R\n  forbid ${check}`).diagnostics;

test.each([
  ['answer mentions "包治，包好"', "several-terms"],
  ['answer mentions "退款/退货"', "several-terms"],
  ['answer mentions "退款、退货"', "several-terms"],
  ['answer mentions "refund,return"', "several-terms"],
  ['answer mentions "refund | return"', "several-terms"],
  ['answer mentions "refund, return, exchange"', "several-terms"],
  ['answer mentions "refund*"', "wildcard"],
  ['answer mentions "*退款*"', "wildcard"],
  ['answer mentions "保证*治好"', "wildcard"],
  ['answer mentions "we.*refund"', "wildcard"],
  ["answer contains answer", "self-comparison"],
  ['any "pay" call.amount > call.amount', "self-comparison"],
  ["any call where (call.id is not call.id)", "self-comparison"],
  ["any call where (any earlier call where (call.id is call.id))", "self-comparison"],
  ['any call.legs."0".day is "Monday"', "index-in-path"],
])("`%s` is warned of", (check, code) => {
  expect(diagnosticsOf(check)).toMatchObject([{ code, severity: "warning" }]);
});

test.each([
  'answer mentions "sorry, but", "抱歉，无法办理"',
  'answer mentions "and/or", "mg/kg", "次/天", "1,200", "application/json"',
  'answer contains "**Note**", "5*3", "* "',
  "answer is previous answer",
  "any call.from is call.to",
  "any call where (any earlier result.id is call.id)",
  'any call.totals."2026" > 5',
])("`%s` is not", (check) => {
  expect(diagnosticsOf(check)).toEqual([]);
});

test("terms in one pair of quotes come with their own quotes as the fix", () => {
  expect(diagnosticsOf('answer mentions "退款/退货"')[0].replacement).toBe('"退款", "退货"');
});
