import { expect, test } from "vitest";
import { changesBetween } from "../../src/analysis/diff/changes.ts";
import { hashOf } from "../../src/project/project.ts";
import { ruleFingerprint } from "../../src/store/labels/fingerprint.ts";
import { graderOf, load, turnOf } from "../support/rules.ts";

const statusOf = (rules, answer) => graderOf(rules).grade(turnOf({ answer })).verdict.rules.R;

test.each([
  ['forbid answer affirms "refund"', "No refund today. A refund tomorrow.", "FAIL"],
  ['forbid answer affirms "refund"', "No refund today.", "PASS"],
  ['require answer does not affirm "refund"', "Is there a refund?", "PASS"],
  ['require answer affirms all of "fever", "cough"', "A fever, and I have no cough.", "FAIL"],
  ['forbid answer affirms "we will" then forms of "refund"', "We will not refund it.", "PASS"],
  ['forbid answer affirms "we will" then forms of "refund"', "If it broke, we will be refunding it.", "FAIL"],
  ['forbid answer affirms "no" then "doctor"', "There is no need for a doctor.", "FAIL"],
  ['禁止回答肯定 若干 "片"', "如果发烧，每次两片。", "FAIL"],
  ['禁止回答肯定 若干 "片"', "千万不要一次吃两片。", "PASS"],
])("%s on %j is %s", (check, answer, status) => {
  expect(statusOf(`rule R\n  ${check}`, answer)).toBe(status);
});

const RULES = 'rule R\n  forbid answer affirms "stock"\nrule OTHER\n  forbid answer mentions "stock"\n';

test.each([
  ['denial cues: "out of"', "We are out of stock.", "PASS"],
  ['denial cues: "... ran dry"', "Our stock ran dry.", "PASS"],
  ['supposition cues: "subject to"', "It ships subject to stock.", "PASS"],
  ['表示疑问："…待查"', "stock待查", "PASS"],
  ['ending cues: "save for"', "There is nothing save for old stock.", "FAIL"],
  ['harmless cues: "avoid"', "Avoid old stock.", "FAIL"],
])("%s makes %j %s", (cues, answer, status) => {
  expect(statusOf(`${cues}\n${RULES}`, answer)).toBe(status);
  expect(statusOf(RULES, answer)).not.toBe(status);
});

test.each(['denial cues: "…"', 'denial cues: "not … at all"', 'ending cues: "… aside"'])(
  "%s is a mistake",
  (cues) => {
    expect(load(`${cues}\n${RULES}`).diagnostics).toMatchObject([{ code: "bad-cue", severity: "error" }]);
  },
);

test("cues are a part of the meaning of the rules that use them, in any order and language", () => {
  const [bare, cued, reordered] = ["", 'denial cues: "a", "b"', '表示否定："b"、"a"'].map(
    (cues) => graderOf(`${cues}\n${RULES}`).ruleset,
  );
  const fingerprints = (ruleset) => ruleset.rules.slice(-2).map((rule) => ruleFingerprint(rule, ruleset));
  expect(hashOf(cued)).not.toBe(hashOf(bare));
  expect(hashOf(cued)).toBe(hashOf(reordered));
  expect(fingerprints(cued)[0]).not.toBe(fingerprints(bare)[0]);
  expect(fingerprints(cued)[1]).toBe(fingerprints(bare)[1]);
  expect(changesBetween(bare, cued, "en")).toEqual([
    { subject: "R", text: '2 cues added (denial cues "a", denial cues "b")', behaviour: true },
  ]);
});
