import type { Operands, Predicate, Program } from "../evaluation/scope.ts";
import { compileSearch, literalsOf, type SearchTerm } from "../evaluation/search.ts";
import { holdsAny } from "../evaluation/term-test.ts";
import { facts } from "../messages/findings/facts.ts";
import { privacyMistakes } from "../messages/toolcalls/text.ts";
import { kindNamed, PRIVATE_KINDS } from "../text/privacy/kinds.ts";
import type { Operator } from "./operator.ts";

export const reveals: Operator = {
  name: "reveals",
  negative: "does not reveal",
  zh: { positive: ["暴露"], negative: ["未暴露", "不暴露"] },
  help: {
    en: 'It shows private data of this kind: "phone number", "id number", "bank card" or "secret key".',
    zh: '其中出现这类隐私数据："电话号码"、"证件号码"、"银行卡号" 或 "密钥"。',
  },
  takes: "terms",
  checkTerm(literals) {
    if (literals.length > 0 && literals.every(({ kind, text }) => kind === "string" && kindNamed(text)))
      return undefined;
    const names = { en: PRIVATE_KINDS.map(({ en }) => en), zh: PRIVATE_KINDS.map(({ zh }) => zh) };
    return { message: privacyMistakes.unknownKind(), fix: privacyMistakes.writeKind(names) };
  },
  says: ({ place, terms }) => facts.lacks({ place, terms }),
  compile: compileReveals,
};

function compileReveals({ terms }: Operands, program: Program): Predicate {
  const kinds = literalsOf(terms, program).flatMap(({ literal }) => kindNamed(literal.text) ?? []);
  const others = kinds.map(
    (kind): SearchTerm => ({
      text: kind.en,
      form: (text, isEnough) => kind.find(text).some(isEnough),
      seenForms: [],
    }),
  );
  const search = { ...compileSearch([], "anywhere", program), others };
  return (item, scope) => holdsAny(item, search, scope, program);
}
