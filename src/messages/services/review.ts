import { topic } from "../topic.ts";

/** Why the judge's answers do not add up to a verdict. Run folders store these, so an entry keeps its name and data. */
export const judgeReview = topic(
  "judgeReview",
  {
    rowTooLong: "The row and its sources are too long to show to the judge.",
    piecesUndecided: ({ pieces }: { pieces: number }) =>
      `The text is so long that the judge read it in ${pieces} pieces, and they do not settle this clause.`,
    splitVote: ({ votes }: { votes: string[] }) => `The votes differ. ${votes.join(" ")}`,
    vote: ({ model, verdict, reason }: { model: string; verdict: string; reason: string }) =>
      `${model} says ${verdict}: “${reason}”`,
    noSuchVotedRule: ({ rule }: { rule: string }) =>
      `judge.votes names the rule ${rule}, and this ruleset has no such rule with a judge clause.`,
  },
  {
    rowTooLong: "这一行连同它的依据太长，无法交给裁判模型。",
    piecesUndecided: ({ pieces }) =>
      `内容太长，裁判模型分成 ${pieces} 段来读，各段的结论不足以判定这一条款。`,
    splitVote: ({ votes }) => `各票结论不一致。${votes.join("")}`,
    vote: ({ model, verdict, reason }) => `${model} 判为 ${verdict}：“${reason}”`,
    noSuchVotedRule: ({ rule }) =>
      `judge.votes 里写了规则 ${rule}，但本规则集中没有带 judge 条款的同名规则。`,
  },
);
