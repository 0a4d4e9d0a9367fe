import { insideOneOf } from "../evaluation/inside.ts";
import { facts } from "../messages/findings/facts.ts";
import { operatorMistakes } from "../messages/mistakes/operators.ts";
import { hostOf, readDomain } from "../text/host.ts";
import type { Operator } from "./operator.ts";

export const isWithinDomain: Operator = {
  name: "is within domain",
  negative: "is not within domain",
  zh: { positive: ["属于域名"], negative: ["不属于域名"] },
  help: {
    en: "It is a web address whose real host is the domain or under it.",
    zh: "它是网址，且真实的主机是这个域名或其子域名。",
  },
  takes: "terms",
  checkTerm(literals) {
    if (literals.some(({ kind }) => kind !== "string"))
      return {
        message: operatorMistakes.takesText({ test: "is within domain" }),
        fix: operatorMistakes.writeQuoted(),
      };
    const stray = literals.find(({ text }) => !readDomain(text));
    return (
      stray && {
        message: operatorMistakes.notDomain({ text: stray.text }),
        fix: operatorMistakes.writeDomain(),
      }
    );
  },
  says: ({ place, value, holds, terms }) => facts.inside({ place, value, holds, terms }),
  compile: insideOneOf(underDomain),
};

function underDomain(domain: string): (value: string) => boolean {
  const allowed = readDomain(domain);
  return (address) => {
    const host = hostOf(address);
    return host !== undefined && allowed !== undefined && (host === allowed || host.endsWith(`.${allowed}`));
  };
}
