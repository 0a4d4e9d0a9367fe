import { policyMistakes as said } from "../../messages/mistakes/policy.ts";
import type { Obligation, Rule } from "../../model/ruleset.ts";
import { QuotablePolicy } from "../../text/policy/quotes.ts";
import type { PolicySentence } from "../../text/policy/sentences.ts";
import { excerpt } from "../../text/printable.ts";
import type { Problem } from "../diagnostic.ts";
import type { Files } from "../files.ts";
import { stringValue } from "../parse/literals.ts";
import type { Token } from "../parse/tokens.ts";
import type { SourceFile } from "../source-file.ts";
import { complain } from "./context.ts";
import { nameOf } from "./names.ts";

interface Policy {
  file: string;
  quotable: QuotablePolicy;
}

interface Citation {
  rule: string;
  token: Token;
  source: SourceFile;
}

export interface CheckedPolicies {
  /** Absent where the ruleset names no policy. */
  obligations: Obligation[] | undefined;
  /** The rules that quote words which no policy holds. */
  rulesToRevisit: string[];
}

const LONGEST_SHOWN = 300;

/** Looks up each quote of the rules in force in the ruleset's policies. */
export function checkPolicies(rules: Rule[], files: Files): CheckedPolicies {
  const { policies, isComplete } = readPolicies(files);
  const citers = new Map<PolicySentence, Set<string>>();
  const rulesToRevisit = new Set<string>();
  for (const citation of isComplete ? citationsOf(rules, files) : []) {
    const places = policies.flatMap(({ quotable }) => quotable.find(stringValue(citation.token)));
    const problem = places.length === 0 ? absence(citation, policies) : vagueness(places);
    if (problem) complain(citation, citation.token, problem);
    if (problem?.code === "stale-quote") rulesToRevisit.add(citation.rule);
    for (const sentence of places.flat())
      citers.set(sentence, (citers.get(sentence) ?? new Set()).add(citation.rule));
  }
  const obligations = policies.flatMap(({ file, quotable }) =>
    quotable.sentences
      .filter(({ isObligation }) => isObligation)
      .map((sentence) => ({
        text: sentence.text,
        rules: [...(citers.get(sentence) ?? [])],
        place: { file, line: sentence.line, column: 1 },
      })),
  );
  return { obligations: policies.length > 0 ? obligations : undefined, rulesToRevisit: [...rulesToRevisit] };
}

/** While a file cannot be read, a quote that seems to be gone may be in it. */
function readPolicies(files: Files): { policies: Policy[]; isComplete: boolean } {
  const policies = new Map<string, Policy>();
  let isComplete = !files.incomplete;
  for (const declaration of files.declarations) {
    if (declaration.kind !== "policy from") continue;
    const file = files.named(declaration.path, declaration.source);
    const quotable = file && new QuotablePolicy(file.text);
    if (quotable?.sentences.some(({ isObligation }) => isObligation) && file) {
      policies.set(file.name, { file: file.name, quotable });
      continue;
    }
    isComplete = false;
    if (file)
      complain(declaration, declaration.path, {
        code: "empty-policy",
        message: said.empty(),
        fix: said.nameText(),
      });
  }
  return { policies: [...policies.values()], isComplete };
}

function citationsOf(rules: Rule[], { declarations }: Files): Citation[] {
  const inForce = new Set(rules.map(({ id }) => id));
  return declarations.flatMap((declaration) => {
    const rule = "title" in declaration && nameOf(declaration.name);
    if (!rule || !inForce.has(rule)) return [];
    const tokens = declaration.lines.flatMap((line) => (line.kind === "cites" ? line.values : []));
    return tokens.map((token) => ({ rule, token, source: declaration.source }));
  });
}

function absence({ rule, token }: Citation, policies: Policy[]): Omit<Problem, "at"> {
  if (policies.length === 0) return { code: "no-policy", message: said.noPolicy(), fix: said.namePolicy() };
  const [now] = policies.flatMap(({ file, quotable }) => {
    const sentence = quotable.nearest(stringValue(token));
    return sentence
      ? said.nowSays({ file, line: sentence.line, text: excerpt(sentence.text, LONGEST_SHOWN) })
      : [];
  });
  return { code: "stale-quote", message: said.stale({ rule }), fix: now ?? said.revisit() };
}

function vagueness(places: PolicySentence[][]): Omit<Problem, "at"> | undefined {
  const count = new Set(places.map(([first]) => first?.text)).size;
  return count > 1
    ? { code: "vague-quote", message: said.vague({ count }), fix: said.quoteMore(), warning: true }
    : undefined;
}
