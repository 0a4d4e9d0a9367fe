import { expect, test } from "vitest";
import { changesBetween } from "../../src/analysis/diff/changes.ts";
import { flipOf } from "../../src/analysis/diff/flip.ts";
import { rulesetOf } from "../support/rule-files.ts";
import { load } from "../support/rules.ts";

const RULES = `ruleset "Shop" version "1"
tools from "tools.json"
words rivals: "Acme", "Globex" except "Acme Street"
words selling: "product"
condition worried: query mentions "fever"
intent SICK "A sick child"
  means "About illness."
  when worried
intent BUY
  when query mentions "buy"
rule COMPETITOR
  forbid answer mentions rivals
  advice "Drop it."
  example fails "Acme"
rule SEE_A_DOCTOR
  for SICK
  judge visible answer "It advises a doctor." using file "policy.md"
rule CARDS
  forbid any selling card
  require count of cards <= 3
  require every card conforms to "card.json"
rule POLITE
  forbid answer contains "stupid", "idiot"
`;

const FILES = {
  "tools.json":
    '[{"name": "pay", "description": "Pays.", "parameters": {"properties": {"sum": {"type": "number"}}}}]',
  "policy.md": "Be careful.",
  "card.json": '{"required": ["url"]}',
  "rivals.txt": "Globex\nAcme\n",
};

/** The changes after one edit to all the files. Those that cannot alter a verdict are in brackets. */
function changesAfter(from: string | RegExp, to: string, language: "en" | "zh" = "en") {
  const edited = Object.fromEntries(
    Object.entries(FILES).map(([name, text]) => [name, text.replace(from, to)]),
  );
  return changesBetween(rulesetOf(RULES, FILES), rulesetOf(RULES.replace(from, to), edited), language).map(
    ({ subject, text, behaviour }) => (behaviour ? `${subject}: ${text}` : `(${subject}: ${text})`),
  );
}

// biome-ignore format: a table
test.each<[string | RegExp, string, ...string[]]>([
  ['"Globex" except', '"Globex", "Initech", /um+brella/i except', 'COMPETITOR: 2 terms added to rivals ("Initech", /um+brella/i)'],
  [' except "Acme Street"', "", 'COMPETITOR: 1 exception removed from rivals ("Acme Street")'],
  ["  for SICK", "  for SICK\n  severity redline", "SEE_A_DOCTOR: major → redline"],
  ["  for SICK", "  for SICK, BUY\n  cap 2", "SEE_A_DOCTOR: cap (none) → 2", "SEE_A_DOCTOR: for SICK → BUY, SICK"],
  ['"idiot"', '"fool"', 'POLITE: 1 term added ("fool")', 'POLITE: 1 term removed ("idiot")'],
  ["<= 3", "<= 5", "CARDS: require count of cards <= 3 → require count of cards <= 5"],
  ["forbid answer contains", "forbid query contains", 'POLITE: forbid answer contains "stupid", "idiot" → forbid query contains "stupid", "idiot"'],
  ["rule POLITE", "rule POLITE\n  when turn > 1\n  stop", "POLITE: line added: stop", "POLITE: line added: when turn > 1"],
  ["  require count of cards <= 3\n", "", "CARDS: line removed: require count of cards <= 3"],
  ['query mentions "fever"', 'output mentions "fever"', 'SICK: condition worried: query mentions "fever" → output mentions "fever"'],
  ['"fever"', '"fever", "rash"', 'SICK: 1 term added ("rash")'],
  ['"url"', '"price"', 'CARDS: the schema changed in: require every card conforms to "card.json"'],
  ["careful", "brief", "SEE_A_DOCTOR: the text of policy.md changed"],
  ['"number"', '"string"', "Tools: the parameters of pay changed"],
  ["Pays.", "Takes money.", "(Tools: the description of pay changed)"],
  ["About illness", "About health", 'SICK: means "About illness." → "About health."'],
  [/(intent SICK.*?)(intent BUY.*?)rule/s, "$2$1rule", "Intents: tried in another order"],
  ["rule POLITE", "rule KIND", "KIND: renamed from POLITE"],
  ["rule POLITE", "disable EMPTY_ANSWER\nrule NEW\n  forbid any call\nrule POLITE", "NEW: new rule", "EMPTY_ANSWER: rule removed"],
  ["rule POLITE", "scoring\n  pass at 5\nrule POLITE", "Scoring: pass at 4 → 5"],
  ['"Drop it."', '"Cut it."\n  example passes "Hi"', '(COMPETITOR: advice "Drop it." → "Cut it.")', "(COMPETITOR: 1 → 2 examples)"],
  ['version "1"', 'version "2"', "(Ruleset: version 1 → 2)"],
  // Nothing but the wording or the place changes.
  ['"stupid", "idiot"', '"idiot",\n "stupid" # sorted'],
  ['rivals: "Acme", "Globex"', 'rivals from "rivals.txt"'],
  ["when worried", 'when query mentions "fever"'],
  [/( {2}forbid any selling card\n)(.*\n)/, "$2$1"],
])("%s → %j", (from, to, ...expected) => {
  expect(changesAfter(from, to)).toEqual(expected);
});

test("a list of card types is told of the rule that picks by it", () => {
  expect(changesAfter('"product"', '"product", "coupon"')).toContain('CARDS: 1 name added ("coupon")');
});

test("speaks Chinese", () => {
  expect(changesAfter('"Globex" except', '"Globex", "飞鹤" except', "zh")).toEqual([
    'COMPETITOR: 词表 rivals 新增 1 个词（"飞鹤"）',
  ]);
});

test("a verdict flips by its outcome, else its score, else its findings", () => {
  const passed = { outcome: "PASS", score: 5, rules: { A: "PASS" } } as const;
  const failed = { outcome: "FAIL", score: 3, rules: { A: "FAIL", B: "NOT_RUN" } } as const;
  expect(flipOf(passed, { ...passed, rules: { A: "PASS", constructor: "PASS" } as const })).toBeNull();
  expect(flipOf(failed, passed)).toEqual({
    kind: "newlyPassing",
    rules: [
      { rule: "A", before: "FAIL", after: "PASS" },
      { rule: "B", before: "NOT_RUN", after: null },
    ],
  });
  expect(flipOf(failed, { ...passed, outcome: "UNDECIDED" })?.kind).toBe("newlyUndecided");
  expect(flipOf(failed, { ...failed, score: 1 })).toEqual({ kind: "score", rules: [] });
  expect(flipOf(passed, { ...passed, rules: { A: "FAIL" } })?.kind).toBe("findings");
});

test("`match any script` is a change of behaviour", () => {
  const rule = 'rule R\n  forbid answer mentions "保证"\n';
  expect(changesBetween(rulesetOf(rule), rulesetOf(`match any script\n${rule}`), "en")).toEqual([
    { subject: "Ruleset", text: "line added: match any script", behaviour: true },
  ]);
});

test("a phrase changes with the lists inside it and with its exceptions, but not with its language", () => {
  const rules = (verbs, phrase, except) =>
    `words verbs: ${verbs}\nwords dose: ${phrase}\nrule R\n  forbid answer mentions dose except ${except}`;
  const before = load(rules('"take"', 'amount of "mg" near verbs', '"do not take"')).ruleset;
  const after = load(rules('"take", "use"', '若干 "mg" 靠近 verbs', '"do not take", "never use"')).ruleset;
  const changes = JSON.stringify(changesBetween(before, after, "en"));
  expect(changes).toContain("1 term added to verbs");
  expect(changes).toContain("1 exception added");
  expect(changes).not.toContain("removed");
});
