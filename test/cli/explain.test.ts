import { expect, test } from "vitest";
import { folderWith, rubric, toJsonLines } from "../support/cli.ts";

const FILES = {
  "r.rubric": `
    disable EMPTY_ANSWER
    intent SICK
      when query mentions "fever"
      continues 1 turn
    intent SHOPPING
    rule NO_SELLING "No selling to a worried parent"
      for SICK
      forbid any "product" card where (card.price > 5 and answer mentions "buy")
    rule PRICE
      for SHOPPING
      require any card
    rule TIER
      require column "tier" is "gold"
    rule KIND
      severity minor
      judge visible answer "It is kind."`,
  "log.jsonl": toJsonLines([
    { id: "a", session_id: "s", query: "He has a fever.", answer: "Rest." },
    {
      id: "b",
      session_id: "s",
      query: "Which one?\u001b[2J",
      answer: 'Buy this. {"card": "product", "price": 9}',
    },
  ]),
};
const explain = (row, more = {}) =>
  rubric(["explain", "r.rubric", "log.jsonl", "--row", row], { cwd: folderWith({ ...FILES, ...more }) });

test("shows a row's parts, its intent, each rule's lines and the sum of its score", async () => {
  const { status, stdout } = await explain("b");
  expect(stdout).toMatchInlineSnapshot(`
    "Row b, turn 2
      earlier[-1].query   He has a fever.
      earlier[-1].answer  Rest.
      query               Which one?\\u001b[2J
      answer              Buy this.
      cards[0]            {"card":"product","price":9}

    Intent
      SICK, by its \`when\`
      SICK  → false
        query mentions "fever"  → false
          The user's message does not have “fever”.
          query: Which one?\\u001b[2J
      SICK (earlier[-1])  → true
        query mentions "fever"  → true
          Found “fever” in the user's message.
          query: He has a fever.

    Rules
      NO_SELLING "No selling to a worried parent": FAIL
        forbid any "product" card where (card.price > 5 and answer mentions "buy")  → broken
          cards[0]: {"card":"product","price":9}
          card.price > 5 and answer mentions "buy"  → true
            card.price > 5  → true
              The field price of the “product” card is 9, which is more than 5.
              cards[0].price: 9
            answer mentions "buy"  → true
              Found “Buy” in the answer.
              answer: Buy this.
      PRICE: not for this intent
      TIER: NOT_APPLICABLE
        require column "tier" is "gold"  → unknown
          The log does not show column "tier".
      KIND: NOT_RUN
        judge visible answer "It is kind."  → NOT_RUN
          No judge was asked.

    Score
        5  the top of the scale
      - 2  NO_SELLING (major)
      = 3, and 2 at worst; the pass mark is 4: FAIL
    "
  `);
  expect(status).toBe(0);
});

test("speaks the language of the settings", async () => {
  expect((await explain("b", { "rubric.yaml": "language: zh" })).stdout).toContain(
    "= 3，最差为 2；及格线为 4",
  );
});

test("names some ids when the one asked for is not there", async () => {
  expect(await explain("7")).toMatchObject({
    status: 2,
    stderr: `No row has the id "7". The log's first ids are "a", "b".\n`,
  });
});

test.each([
  ["en", "SICK (earlier[-1])", "There is no amount of “mg” in the answer."],
  ["zh", "SICK（上一轮）", "回答中没有单位是“mg”的数。"],
])("names an intent's earlier turn, and the unit that was not found, in %s", async (language, turn, none) => {
  const { stdout } = await explain("b", {
    "rubric.yaml": `language: ${language}`,
    "r.rubric": `${FILES["r.rubric"]}\nrule DOSE\n  forbid any amount of "mg" > 5`,
  });
  expect(stdout).toContain(turn);
  expect(stdout).toContain(none);
});
