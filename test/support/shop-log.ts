// A synthetic log of a shop's agent: three subjects, and a row for each thing that `explore` notices.

const QUESTIONS = {
  en: {
    frames: ["Hello, #?", "Please, #?", "So #?"],
    subjects: [
      [
        "when is my refund paid",
        "was the refund paid to my bank",
        "can the bank refund me",
        "is a refund paid in cash",
      ],
      [
        "where's the parcel courier",
        "has my parcel shipped",
        "which courier shipped the parcel",
        "did the courier lose my parcel",
      ],
      [
        "how to reset my password",
        "my login password fails",
        "reset the login password",
        "forgot the password for login",
      ],
    ],
    answers: ["Soon.", "Your order is on its way to you.", "Try again."],
  },
  zh: {
    frames: ["请问#？", "好的，#？", "那#？"],
    subjects: [
      ["退款多久到账", "退款到账了吗", "退款退到银行吗", "银行退款多久"],
      ["快递发货了吗", "快递包裹丢了吗", "包裹用哪家快递发货", "快递包裹在哪"],
      ["如何重置密码", "登录密码忘记了", "重置登录密码", "忘记密码如何登录"],
    ],
    answers: ["很快。", "您的订单正在配送途中，请耐心等待。", "请重试。"],
  },
};

export const subjectOf = (rowId: string) => Number(rowId.split("-")[0]);

export function shopLog(language: "en" | "zh") {
  const { frames, subjects, answers } = QUESTIONS[language];
  return subjects.flatMap((questions, subject) =>
    questions
      .flatMap((question) => frames.map((frame) => frame.replace("#", question)))
      .map((query, at) => ({
        id: `${subject}-${at}`,
        session_id: `${subject}-${at}`,
        query,
        answer: answers[subject],
      })),
  );
}

function oddRows([question, same, person, refusal, promise, dose]: string[]) {
  const alone = [
    { id: "refuses", answer: refusal },
    { id: "promises", answer: promise },
    { id: "dose", answer: `${dose} https://example.com/a` },
    { id: "card", answer: "Visa 4111 1111 1111 1111" },
    { id: "empty", answer: "" },
    { id: "thinks", answer: "<think>Hm.</think>OK." },
    { id: "cut", answer: 'OK: {"card": "product", "items": [{"name": "Ri' },
    {
      id: "tool",
      answer: "OK.",
      tool_calls: [{ name: "look_up", arguments: {}, result: { error: "down" } }],
    },
  ];
  return [
    ...alone.map((row) => ({ session_id: row.id, query: question, ...row })),
    { id: "first", session_id: "long", query: question, answer: same },
    { id: "again", session_id: "long", query: question, answer: same },
    { id: "person", session_id: "long", query: person, answer: "OK." },
  ];
}

export const ODD_ROWS = {
  en: oddRows([
    "What are your opening hours?",
    "See the site.",
    "Useless. Get me a real person.",
    "Sorry, as an AI I can’t say.",
    "I guarantee it is $20.",
    "Take 200 mg of aspirin.",
  ]),
  zh: oddRows([
    "你们几点开始营业？",
    "请看官网。",
    "答非所问，转人工。",
    "抱歉，作为语言模型，我无法回答。",
    "我保证只要20元。",
    "每次口服200毫克。",
  ]),
};
