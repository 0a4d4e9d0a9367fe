import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { objectIn } from "../../src/services/client/json-reply.ts";

const answer = (verdict: string, quote = "") => ({ c1: { reason: "Why.", quote, verdict } });
const FINAL = JSON.stringify(answer("FAIL"));
const DRAFT = JSON.stringify(answer("PASS"));

describe("the object in a reply", () => {
  test.each([
    ["in a fence", `\`\`\`json\n${FINAL}\n\`\`\``],
    ["among courtesies", `Here you are:\n${FINAL}\nHope this helps!`],
    ["after thinking with a draft", `<think>Perhaps ${DRAFT}. No.</think>\n${FINAL}`],
    ["after thinking without its opener", `Perhaps ${DRAFT}. No.</think>\n${FINAL}`],
    [
      "after a draft in a fence",
      `<think>\n\`\`\`json\n${DRAFT}\n\`\`\`\n</think>\n\`\`\`json\n${FINAL}\n\`\`\``,
    ],
    ["after Kimi's thinking", `◁think▷${DRAFT}◁/think▷${FINAL}`],
    [
      "in gpt-oss's last channel",
      `<|channel|>analysis<|message|>${DRAFT}<|end|><|start|>assistant<|channel|>final<|message|>${FINAL}<|return|>`,
    ],
    ["with single quotes and trailing commas", "{'c1': {reason: 'Why.', quote: '', verdict: 'FAIL',},}"],
    ["with wide punctuation", "{“c1”：{“reason”：“Why.”，“quote”：“”，“verdict”：“FAIL”}}"],
  ])("is found %s", (_, content) => {
    expect(objectIn(content)).toEqual({ object: answer("FAIL") });
  });

  test.each([
    ["prose", "I would say PASS.", "invalid_json"],
    ["blanks", " \n ", "empty_reply"],
    ["a draft in thinking alone", `<think>${DRAFT}</think>`, "empty_reply"],
    ["a draft before a lone closer", `${DRAFT}</think>`, "empty_reply"],
    ["a draft in thinking left open", `<think>${DRAFT}`, "cut_off"],
    ["a draft, then prose", `<think>${DRAFT}</think>It fails.`, "invalid_json"],
    ["a draft, then half an answer", `<think>${DRAFT}</think>${FINAL.slice(0, -2)}`, "cut_off"],
    ["two objects", `${DRAFT}\n${FINAL}`, "invalid_json"],
    ["an object taken back", `${DRAFT}\nOn reflection it is a fail.`, "invalid_json"],
    ["two verdicts", '{"c1":{"reason":"","quote":"","verdict":"FAIL","verdict":"PASS"}}', "invalid_json"],
    ["a clause twice", `${FINAL.slice(0, -1)},${DRAFT.slice(1)}`, "invalid_json"],
    ["brackets without end", "{".repeat(100_000), "invalid_json"],
  ])("is not guessed from %s", (_, content, cause) => {
    expect(objectIn(content)).toMatchObject({ cause });
  });

  const tricky = fc.string({
    unit: fc.constantFrom("</think>", "<think>", "```", DRAFT, "“", "，", '"', "\\", "}", "a", "\n"),
  });

  test("a valid reply is never changed, whatever it quotes", () => {
    fc.assert(
      fc.property(tricky, (quote) => {
        expect(objectIn(JSON.stringify(answer("FAIL", quote)))).toEqual({ object: answer("FAIL", quote) });
      }),
      { seed: 1 },
    );
  });

  test("no beginning of a reply gives a verdict", () => {
    fc.assert(
      fc.property(tricky, fc.constantFrom("", `<think>${DRAFT}</think>`, "```json\n"), (quote, before) => {
        const whole = before + JSON.stringify(answer("FAIL", quote));
        for (let end = 0; end < whole.length; end++) {
          expect(objectIn(whole.slice(0, end)).object?.c1, whole.slice(0, end)).toBeUndefined();
        }
      }),
      { seed: 1, numRuns: 40 },
    );
  });
});
