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
    starIsNoWildcard: "`*` is no wildcard here: this term is found only where the text has the star too.",
    dropStar: ({ word }: { word: string }) =>
      `Write \`contains ${word}\`, which also finds it inside a longer word.`,
    writeThen: ({ first, second }: { first: string; second: string }) =>
      `To allow words in between, write \`${first} then ${second}\`.`,
    numberInPath: ({ key }: { key: string }) => `This reads a field named "${key}", not a place in a list.`,
    dropNumber: "Leave it out to read every value of the list, or put `first` or `last` before the path.",
    comparedWithItself: "This compares a value with itself, so the result is always the same.",
    compareWithOther:
      "Compare it with another value. To compare two calls, name the second inside a `where` on the first.",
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
    starIsNoWildcard: "这里的 `*` 不是通配符：只有文本里真的带星号，才能找到这个词。",
    dropStar: ({ word }) => `请写 \`包含 ${word}\`，它在更长的词里也能找到。`,
    writeThen: ({ first, second }) => `如果中间可以隔着别的字，请写 \`${first} 然后 ${second}\`。`,
    numberInPath: ({ key }) => `这样写读的是名为“${key}”的字段，而不是列表中的某个位置。`,
    dropNumber: "删掉它就会读取列表里的每个值；只要头尾的话，请在前面写 `第一个` 或 `最后一个`。",
    comparedWithItself: "这是拿一个值和它自己比较，结果永远一样。",
    compareWithOther: "请和另一个值比较。要比较两次调用，请在第一次调用的筛选条件里写出第二次。",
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
