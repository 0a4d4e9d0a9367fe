import { misreadings } from "../messages/logs/misreadings.ts";
import type { ReadReport } from "../model/figures/reading.ts";
import type { Message } from "../model/message.ts";
import type { Rule, Ruleset } from "../model/ruleset.ts";
import { conditionsOf, nodesIn } from "../model/walk.ts";

/** A rule for two languages has about as many terms in each, and must not count as Chinese. */
const CHINESE_SHARE = 0.8;

/** Why the verdicts may be about a misreading of the logs. While there is a reason, no gate is passed. */
export function findMisreadings({ logs }: ReadReport, ruleset: Ruleset): Message[] {
  const worded = ruleset.rules.map((rule) => wordsOf(rule, ruleset)).filter((terms) => terms.length > 0);
  const chinese = worded.filter(isChinese).length;
  return logs.flatMap(({ name, rows, signs }) => {
    if (!signs || rows === 0) return [];
    const file = name.replace(/^.*[\\/]/, "");
    const { emptyAnswers, jsonAnswers, hasChinese, mayBeGarbled } = signs;
    if (2 * (emptyAnswers + jsonAnswers) > rows) {
      return jsonAnswers > emptyAnswers
        ? misreadings.jsonAnswers({ file, count: jsonAnswers, rows })
        : misreadings.emptyAnswers({ file, count: emptyAnswers, rows });
    }
    if (hasChinese) return [];
    // One Chinese rule is enough to doubt a doubtful decoding. A clean log is doubted only if most rules are Chinese.
    if (mayBeGarbled && chinese > 0) return misreadings.garbled({ file });
    return 2 * chinese > worded.length ? misreadings.noChinese({ file }) : [];
  });
}

/** The terms of a rule that have letters in them. */
function wordsOf(rule: Rule, { lists }: Ruleset): string[] {
  return conditionsOf(rule)
    .flatMap(nodesIn)
    .flatMap((node) =>
      node.kind === "list" ? (lists.find(({ name }) => name === node.name)?.terms ?? []) : [node],
    )
    .flatMap(nodesIn)
    .flatMap((node) => (node.kind === "string" && /\p{L}/u.test(node.text) ? node.text : []));
}

function isChinese(terms: string[]): boolean {
  return terms.filter((term) => /\p{Script=Han}/u.test(term)).length >= CHINESE_SHARE * terms.length;
}
