import { hash } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { Compilers } from "../../engine/grader.ts";
import { compileIntents } from "../../engine/intents.ts";
import { compileRuleChecks } from "../../engine/rules.ts";
import type { Program } from "../../evaluation/scope.ts";
import type { SplitTurn } from "../../model/split-turn.ts";

/** Several times the rules of a large ruleset, since each keystroke leaves a draft of one behind. */
const MOST_REMEMBERED = 400;

const UNTRIED = Symbol();

/**
 * Compilers whose rules remember what they found on each turn, so that a keystroke evaluates only the rule
 * that it changed. What depends on the judge's answers is never remembered here.
 */
export function rememberingCompilers(turns: SplitTurn[]): Compilers {
  const places = new Map(turns.map((turn, place) => [turn.output, place]));
  const memory = new LRUCache<string, unknown[]>({
    max: MOST_REMEMBERED,
    memoMethod: () => turns.map(() => UNTRIED),
  });

  function remembered<Found>(key: string): (turn: SplitTurn, find: () => Found) => Found {
    const known = memory.memo(key);
    return (turn, find) => {
      const place = places.get(turn.output);
      if (place === undefined) return find();
      if (known[place] === UNTRIED) known[place] = find();
      return known[place] as Found;
    };
  }

  return {
    compileRuleChecks(rule, program) {
      const { checks, bans } = compileRuleChecks(rule, program);
      const once = remembered<ReturnType<typeof checks>>(
        keyOf([rule.onConversation, rule.each, rule.when, rule.checks], program),
      );
      return { checks: (scope) => once(scope.turn, () => checks(scope)), bans };
    },
    compileIntents(intents, program) {
      const choose = compileIntents(intents, program);
      const unplaced = intents.map(({ place: _place, ...intent }) => intent);
      const once = remembered<ReturnType<typeof choose>>(keyOf(unplaced, program));
      return (scope, answer) => {
        const choice = once(scope.turn, () => choose(scope, undefined));
        return choice.intentSource === "open" && answer ? choose(scope, answer) : choice;
      };
    },
  };
}

/** All that a result depends on beside the turn: the conditions, the lists that they name, the tools and the script. */
function keyOf(conditions: unknown, { lists, tools, anyScript }: Program): string {
  const spelt = JSON.stringify(conditions, (_key, value) =>
    value?.kind === "list" && lists.has(value.name) ? lists.get(value.name) : value,
  );
  return hash("sha1", JSON.stringify([spelt, tools, anyScript]));
}
