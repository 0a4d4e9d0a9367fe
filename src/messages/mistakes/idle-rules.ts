import { topic } from "../topic.ts";

/** A rule is well formed but cannot do what its owner means. Each warning is followed by its remedy. */
export const idleRules = topic(
  "idleRules",
  {
    allExcepted: "This rule can never apply: `except` takes away all of `for`.",
    keepOneLine: "Keep one of the two lines.",
    impossibleWhen: "This rule can never apply: its `when` cannot be true.",
    neverFails: ({ line, condition }: { line: string; condition: string }) =>
      `\`${line} ${condition}\` can never fail.`,
    mendCondition: "Mend the condition.",
    capAtTop: "A cap at the top of the scale never lowers a score.",
    lowerCap: "Lower the cap, or remove it.",
    neverCosts: ({ severity }: { severity: string }) =>
      `This rule can never cost anything: a ${severity} rule costs 0 here.`,
    capOrNote: "Give it a cap, or write `severity note` if that is meant.",
    notOnQuestions: "A question rule is about suggested questions, and this one does not look at them.",
    writePlainRule: "Write `rule` without `question`.",
    onlyOnQuestions:
      "This rule looks only at suggested questions, yet it is left out of their check and costs points.",
    writeQuestionRule: ({ id }: { id: string }) => `Write \`question rule ${id}\`.`,
  },
  {
    allExcepted: "这条规则永远不会适用：`不适用于` 排除了 `适用于` 里的全部意图。",
    keepOneLine: "这两行请只留一行。",
    impossibleWhen: "这条规则永远不会适用：它的 `当` 不可能成立。",
    neverFails: ({ line, condition }) => `\`${line} ${condition}\` 永远不会不通过。`,
    mendCondition: "请修改这个条件。",
    capAtTop: "封顶分就是最高分，永远不会降低分数。",
    lowerCap: "请调低封顶分，或删掉它。",
    neverCosts: ({ severity }) => `这条规则永远不会扣分：这里 \`${severity}\` 级别的规则扣 0 分。`,
    capOrNote: "请给它设封顶分；如果本来就不想扣分，请写 `级别 提示`。",
    notOnQuestions: "推荐问题规则应当检查推荐问题，而这条规则没有检查。",
    writePlainRule: "请把 `推荐问题规则` 改成 `规则`。",
    onlyOnQuestions: "这条规则只检查推荐问题，却不计入推荐问题的检查结果，而且会扣分。",
    writeQuestionRule: ({ id }) => `请写 \`推荐问题规则 ${id}\`。`,
  },
);
