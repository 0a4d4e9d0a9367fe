import { describe, expect, test } from "vitest";
import { needsOf } from "../../src/engine/needs.ts";
import { watchNames } from "../../src/engine/unused-names.ts";
import { say } from "../../src/messages/say.ts";
import { graderOf, turnOf } from "../support/rules.ts";

const verdictOf = (rules, row, answers?) => graderOf(rules).grade(turnOf(row), answers).verdict;
const failing = (id, ...lines) => `rule ${id}\n forbid answer contains "ok"\n${lines.join("\n")}\n`;

/** Grades with the judge's answers to a ruleset's clauses given in their order. */
function judged(rules, row, ...statuses) {
  const { ruleset, grade } = graderOf(rules);
  const answers = statuses.map((each) => ({
    reason: "r",
    quote: "",
    ...(each.status ? each : { status: each }),
  }));
  const clauses = new Map(
    ruleset.rules.flatMap((rule) => rule.clauses).map((clause, at) => [clause, answers[at]]),
  );
  return grade(turnOf(row), { clauses }).verdict;
}

describe("scores", () => {
  test.each([
    [failing("A"), 3, "FAIL"],
    [failing("A", "severity minor"), 4, "PASS"],
    [failing("A", "severity minor") + failing("B", "severity minor"), 3, "FAIL"],
    [failing("A", "severity note"), 5, "PASS"],
    [failing("A", "severity note", "cap 2"), 2, "FAIL"],
    [failing("A", "cap 4"), 3, "FAIL"],
    [failing("A") + failing("B") + failing("C"), 1, "FAIL"],
    [`scoring\n redline cap 4\n${failing("A", "severity redline")}`, 4, "FAIL"],
    [
      `scoring\n scale 0 to 1\n pass at 0.7\n major costs 0.2\n minor costs 0.1\n${failing("A")}${failing("B", "severity minor")}`,
      0.7,
      "PASS",
    ],
    [`${failing("A")}adjust A\n severity minor`, 4, "PASS"],
    [`${failing("A")}disable A because "not ours"`, 5, "PASS"],
  ])("%j scores %d", (rules, score, outcome) => {
    expect(verdictOf(rules, {})).toMatchObject({ score, worstScore: score, outcome });
  });

  test("an open rule lowers only the worst score", () => {
    const rule = (severity) => `rule J\n severity ${severity}\n judge visible answer "x"`;
    expect(verdictOf(rule("major"), {})).toMatchObject({ score: 5, worstScore: 3, outcome: "UNDECIDED" });
    expect(verdictOf(rule("minor"), {})).toMatchObject({ score: 5, worstScore: 4, outcome: "PASS" });
  });
});

describe("a stop rule", () => {
  const rules = `use "std/output"
    intent A
      means "a"
    rule WORDS
      require answer mentions "doctor"
    rule KIND
      judge visible answer "x"
    rule OF_A
      for A
      forbid query is empty`;

  test("asks no model, leaves out what reads the answer, and lets other checks run", () => {
    const { verdict, asks } = graderOf(rules).grade(turnOf({ answer: "<think>hm</think>" }));
    expect(asks).toBeNull();
    expect(verdict.rules).toEqual({ EMPTY_ANSWER: "FAIL", THINKING_LEAKED: "FAIL", BROKEN_CARD: "PASS" });
    expect(verdict).toMatchObject({
      outcome: "FAIL",
      score: 1,
      clusters: ["COMMON::EMPTY_ANSWER", "COMMON::THINKING_LEAKED"],
    });
  });

  test("that is built in follows the scale, and gives way to one of the same ID", () => {
    expect(
      verdictOf("scoring\nscale 0 to 100\npass at 60\nmajor costs 9\nminor costs 1", { answer: "" }).score,
    ).toBe(0);
    expect(verdictOf('rule EMPTY_ANSWER\nforbid answer is "-"', { answer: "" }).outcome).toBe("PASS");
  });
});

describe("intents", () => {
  const rules = `intent SICK "A sick child"
      also "看病"
      when query mentions "fever"
      continues 2 turns
    intent SHOP
      when column "page" is "shop" or query mentions "buy"
    ${failing("ONLY", "for SICK")}${failing("NOT", "except SICK", "severity note")}`;
  const chosen = (row, text = rules, answers?) => {
    const { intent, intentSource } = verdictOf(text, row, answers);
    return `${intent} ${intentSource}`;
  };

  test("come from the column, then from the first `when` that holds", () => {
    expect(["sick", "a SICK child", "看病"].map((intent) => chosen({ intent, query: "buy" }))).toEqual(
      Array(3).fill("SICK column"),
    );
    expect(chosen({ intent: "other", query: "buy for a fever" })).toBe("SICK when");
    expect(chosen({})).toBe("null none");
  });

  test("continue for as many turns as they say", () => {
    expect(chosen({ query: "buy", earlier: [{ query: "fever" }, {}] })).toBe("SICK when");
    expect(chosen({ query: "buy", earlier: [{ query: "fever" }, {}, {}] })).toBe("SHOP when");
  });

  test("decide which rules are listed, and name the cluster of a rule with `for`", () => {
    expect(verdictOf(rules, { query: "fever" }).clusters).toEqual(["SICK::ONLY"]);
    expect(verdictOf(rules, {}).clusters).toEqual(["COMMON::NOT"]);
  });

  test("that need the judge stay open, and their rules wait unlisted", () => {
    const withMeans = `${rules}intent FOOD\n means "Feeding."`;
    const { verdict, asks } = graderOf(withMeans).grade(turnOf());
    expect(asks).toEqual({ kind: "intent", intents: [{ id: "FOOD", title: null, means: "Feeding." }] });
    expect(verdict).toMatchObject({ intentSource: "open", outcome: "UNDECIDED", worstScore: 3 });
    expect(verdict.rules).toEqual({ EMPTY_ANSWER: "PASS" });
    expect(chosen({}, withMeans, { intent: { status: "CHOSEN", intent: "FOOD" } })).toBe("FOOD judge");
    expect(chosen({}, withMeans, { intent: { status: "CHOSEN", intent: null } })).toBe("null none");
    expect(chosen({}, withMeans, { intent: { status: "NEEDS_REVIEW", cause: "ambiguous" } })).toBe(
      "null open",
    );
  });
});

describe("clauses", () => {
  const two = 'rule R\n judge visible answer "a"\n judge visible answer never "b"';
  const unsure = { status: "NEEDS_REVIEW", cause: "ambiguous" };

  test.each([
    [["PASS", "FAIL"], "FAIL"],
    [[unsure, "FAIL"], "FAIL"],
    [[unsure, "PASS"], "NEEDS_REVIEW"],
    [["PASS"], "NOT_RUN"],
    [["NOT_APPLICABLE", "PASS"], "PASS"],
    [["NOT_APPLICABLE", "NOT_APPLICABLE"], "NOT_APPLICABLE"],
  ])("%j give %s", (answers, status) => {
    expect(judged(two, {}, ...answers).findings).toMatchObject([{ rule: "R", status, by: "judge" }]);
  });

  test.each([
    ['judge internal answer "a"', "missing_source"],
    ['judge internal answer "a" using column "log"', "missing_source"],
    ['judge visible answer "a" using reference', "missing_source"],
    ['judge visible calls "a"', "missing_source"],
    ['judge visible cards "a"', "did_not_arise"],
  ])("%s is not asked of a row that cannot show it", (line, cause) => {
    const { verdict, asks } = graderOf(`rule R\n${line}`).grade(turnOf());
    expect(asks).toBeNull();
    expect(verdict.findings).toMatchObject([{ status: "NOT_APPLICABLE", by: "check", cause }]);
  });

  test("are not asked once a check has failed", () => {
    expect(graderOf(failing("R", 'judge visible answer "a"')).grade(turnOf()).asks).toBeNull();
  });

  test("a label stands in for the judge, and not for a check", () => {
    const labels = new Map([["R", "PASS"]]);
    expect(verdictOf(two, {}, { labels }).findings).toMatchObject([{ status: "PASS", by: "label" }]);
    expect(verdictOf(failing("R", 'judge visible answer "a"'), {}, { labels }).rules.R).toBe("FAIL");
  });
});

test("suggested questions have a check of their own, which costs nothing", () => {
  const rules = 'question rule Q\n forbid any question mentions "a2"';
  const asking = (question) => ({ answer: `ok {"card":"questions","items":["${question}"]}` });
  expect(verdictOf(rules, {}).questionsCheck).toBe("NONE");
  expect(verdictOf(rules, asking("Why?")).questionsCheck).toBe("PASS");
  expect(verdictOf(rules, asking("a2?"))).toMatchObject({
    questionsCheck: "ISSUE",
    questionsIssues: ["Q"],
    score: 5,
    outcome: "PASS",
  });
  expect(verdictOf('question rule Q\n judge visible questions "x"', asking("Why?")).questionsCheck).toBe(
    "UNDECIDED",
  );
});

test("a `when` that is false unlists a rule, and one that is unknown names what is missing", () => {
  expect(verdictOf(failing("R", 'when query is "x"'), {}).rules.R).toBeUndefined();
  expect(verdictOf(failing("R", 'when column "tier" is "x"'), {}).findings).toMatchObject([
    { status: "NOT_APPLICABLE", cause: "missing_source", missing: 'column "tier"' },
  ]);
});

test("a ruleset asks for history and columns only if it reads them", () => {
  const needs = (line) => needsOf(graderOf(`rule R\n${line}`).ruleset);
  expect(needs('forbid column "a" is "b"')).toEqual({
    history: 0,
    whole: false,
    columns: ["a"],
    judge: false,
  });
  expect(needs("forbid previous query is empty").history).toBe(1);
  expect(needs("forbid any card where (card.id is repeated)").history).toBe(200);
});

test("names that no row had are reported with the nearest spelling", () => {
  const names = watchNames(
    graderOf(`intent SICK\nrule R
      forbid any "prodcut" card or any "serach" call or column "teir" is "x"
      forbid any card.items where (item.prise > 5 and item.name is "a")`).ruleset,
  );
  names.add(
    turnOf({
      answer: '{"card":"product","items":[{"price":1,"name":"a"}]}',
      calls: [{ name: "search" }],
      intent: "sik",
    }),
  );
  expect(names.warnings(["tier"]).map((each) => say(each, "en"))).toEqual([
    'A rule names the column "teir", and no row had it. Did you mean "tier"?',
    'A rule names the card type "prodcut", and no row had it. Did you mean "product"?',
    'A rule names the tool "serach", and no row had it. Did you mean "search"?',
    'A rule names the field "card.items.prise", and no row had it. Did you mean "card.items.price"?',
    'The log\'s intent "sik" is not in the ruleset. Did you mean "SICK"?',
  ]);
  expect(names.absentColumns()).toEqual(["teir"]);
});
