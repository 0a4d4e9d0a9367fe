import { counted, whole } from "../phrasing.ts";
import { translations } from "../topic.ts";

interface Obligation {
  text: string;
  heading: string | undefined;
  context: string | undefined;
}

/** What `draft` writes into a rule file, and what it and `coverage` show. */
export const DRAFT_WORDS = translations(
  {
    idStem: "POLICY",
    comment:
      "# A draft from the policy. Read each rule, set its severity, and delete those that you do not want.",
    clause: ({ text, heading, context }: Obligation) =>
      `The agent goes against this sentence of its policy${heading ? `, under “${heading}”` : ""}${context ? `, after “${context}”` : ""}: “${text}”`,
    origin: {
      "listed words": "A check of the words that the policy lists.",
      "stated length": "A check of the length that the policy allows.",
      model:
        "A check that the model wrote. Its examples hold, but it may have misread the sentence, or cover only a part.",
      clause: "A clause for the judge.",
    },
    untried: "Not tried on any row.",
    count: (failed: number, decided: number, tried: number) =>
      `Fails ${whole(failed)} of the ${counted(decided, "row")} that it decided${decided < tried ? `, among ${whole(tried)} tried` : ""}.`,
    undecided: (tried: number) => `Tried on ${counted(tried, "row")}, and decided none.`,
    keep: "Keep this rule? [y]es, [n]o, [a]ll the rest: ",
    covered: (cited: number, all: number) =>
      `Rules cite ${whole(cited)} of the policy's ${counted(all, "sentence")}.`,
    citingIsNoProof: "A quote shows what a rule is for, not that it catches every breach.",
    uncited: "Rules that cite nothing",
  },
  {
    idStem: "制度",
    comment: "# 根据制度起草。请逐条阅读，设定级别，删掉不需要的规则。",
    clause: ({ text, heading, context }) =>
      `智能体违反了制度${heading ? `“${heading}”部分` : ""}的这句话${context ? `（上文是“${context}”）` : ""}：“${text}”`,
    origin: {
      "listed words": "检查制度里列出的词。",
      "stated length": "检查制度规定的长度。",
      model: "模型写的检查。它的示例都成立，但它可能理解错了，或者只管到这句话的一部分。",
      clause: "交给裁判模型判断。",
    },
    untried: "还没有在任何一行上试过。",
    count: (failed, decided, tried) =>
      `${decided < tried ? `试了 ${whole(tried)} 行，` : ""}判定了 ${whole(decided)} 行，其中 ${whole(failed)} 行不通过。`,
    undecided: (tried) => `试了 ${whole(tried)} 行，没有一行得出结果。`,
    keep: "保留这条规则吗？y 保留，n 不要，a 其余全部保留：",
    covered: (cited, all) => `制度共 ${whole(all)} 句，其中 ${whole(cited)} 句有规则引用。`,
    citingIsNoProof: "引用只说明规则为何而写，不代表它能查出所有违规。",
    uncited: "没有引用制度的规则",
  },
);
