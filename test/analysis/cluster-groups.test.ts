import { expect, test } from "vitest";
import { WORDS } from "../../src/messages/report/words.ts";
import { groupLines } from "../../src/report/sentences.ts";
import { failing, graded, reportOf, rule, rulesetOf, times } from "../support/graded.ts";

const ruleset = rulesetOf(rule("R"));
const clusterOf = (rows) => reportOf(ruleset, rows).clusters[0];
const groupsIn = (rows) => clusterOf(rows).groups?.map(({ by, text, rows }) => [by, text, rows.count]);

const REASONS = {
  en: [
    [
      "The answer asks again for the child's age, which was given.",
      "The user already said the age, but is asked for it again.",
    ],
    ["The answer ignores the peanut allergy.", "It suggests nuts although the user mentioned an allergy."],
    ["The assistant switches to the wrong language.", "The reply is in another language than the user's."],
  ],
  zh: [
    ["回答再次询问了孩子的年龄。", "用户已经说过年龄，助手又询问了一遍。"],
    ["回答忽略了花生过敏。", "用户提到过敏，回答却推荐了坚果。"],
    ["助手切换到了错误的语言。", "回复使用的语言与用户不同。"],
  ],
};

/** Half of the rows fail for the first reason, three tenths for the second and a fifth for the third. */
function judged(count: number, language: "en" | "zh") {
  return times(count, (at) => {
    const kind = [0, 0, 0, 0, 0, 1, 1, 1, 2, 2][at % 10];
    return graded({
      R: { status: "FAIL", by: "judge", reason: REASONS[language][kind][Math.floor(at / 10) % 2] },
    });
  });
}

test("a judge's findings are grouped by their reasons, however those are worded", () => {
  expect(groupsIn(judged(400, "en"))).toEqual([
    ["reason", expect.stringMatching(/^(age|again)$/), 200],
    ["reason", "allergy", 120],
    ["reason", "language", 80],
  ]);
  expect(groupsIn(judged(400, "zh"))).toEqual([
    ["reason", expect.stringMatching(/询问|年龄/), 200],
    ["reason", "过敏", 120],
    ["reason", "语言", 80],
  ]);
});

test("a large cluster's groups are estimated, and say so", () => {
  const cluster = clusterOf(judged(5000, "en"));
  expect(cluster.groups?.[0].rows.count).toBeCloseTo(2500, -3);
  expect(groupLines(cluster, WORDS.en)[0]).toMatch(/^≈2,\d+ × The judge speaks of “\w+”: /);
});

test("a small cluster, and one whose findings all say the same, have no groups", () => {
  expect(groupsIn(judged(19, "en"))).toBeUndefined();
  expect(
    groupsIn(times(50, () => graded({ R: { status: "FAIL", by: "judge", reason: "Too rude." } }))),
  ).toBeUndefined();
});

test("a check's findings are grouped by the words at fault", () => {
  const rows = times(30, (at) =>
    graded({ R: failing("…", { trigger: String(at), match: at < 20 ? `${at} tablets` : `${at} drops` }) }),
  );
  expect(groupsIn(rows)).toEqual([
    ["phrase", "tablets", 20],
    ["phrase", "drops", 10],
  ]);
});

test("a topic or a tool counts only if it is commoner in the failing rows than in the log", () => {
  const asking = (query: string, status: string, name = "greet") =>
    graded({ R: status }, { row: { query, calls: [{ name, arguments: {}, result: null }] } });
  const passing = times(100, () => asking("Doctor, a rash?", "PASS"));
  expect(groupsIn([...passing, ...times(30, () => asking("Doctor, a fever?", "FAIL"))])).toEqual([
    ["topic", "fever", 30],
  ]);
  expect(groupsIn([...passing, ...times(30, () => asking("Doctor, a rash?", "FAIL", "book"))])).toEqual([
    ["tool", "book", 30],
  ]);
});
