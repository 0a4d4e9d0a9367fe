import { ruleMistakes } from "../../messages/mistakes/rules.ts";
import { valueMistakes } from "../../messages/mistakes/values.ts";
import { isObject } from "../../model/json.ts";
import type { Example, ExampleCall, ExampleTurn } from "../../model/ruleset.ts";
import { parseJson } from "../../text/parse-json.ts";
import { readTime } from "../../text/time.ts";
import { parseTools } from "../../toolcalls/definitions.ts";
import type { Located } from "../files.ts";
import { lineName } from "../keywords/index.ts";
import { isExampleLine } from "../parse/blocks.ts";
import { stringValue } from "../parse/literals.ts";
import type { Line } from "../parse/syntax.ts";
import { type Token, wordOf } from "../parse/tokens.ts";
import { complain } from "./context.ts";

const emptyTurn = (): ExampleTurn => ({ query: "", answer: "", calls: null });
const REPEATABLE = /^(earlier .*|step|call|expected call)$/;
const OPPOSITES: Record<string, string> = {
  call: "no calls",
  "no calls": "call",
  "expected call": "expected no calls",
  "expected no calls": "expected call",
};

/** A rule's examples, each with the lines that follow it. */
export function checkExamples(rule: Located): Example[] {
  const groups: [Line & { kind: "example" }, ...Line[]][] = [];
  for (const line of rule.lines) {
    if (line.kind === "example") groups.push([line]);
    else if (isExampleLine(line)) groups.at(-1)?.push(line);
  }
  return groups.map(([heading, ...lines]) => exampleOf(heading, lines, rule));
}

function exampleOf(heading: Line & { kind: "example" }, lines: Line[], rule: Located): Example {
  const turn: ExampleTurn = { ...emptyTurn(), answer: heading.answer ? stringValue(heading.answer) : "" };
  const example: Example = {
    expects: wordOf(heading.expects) as Example["expects"],
    turns: [...earlierTurns(lines, rule), turn],
    columns: Object.fromEntries(
      lines.flatMap((line) =>
        line.kind === "column" ? [[stringValue(line.name), stringValue(line.value)]] : [],
      ),
    ),
    reference: null,
    system: null,
    tools: null,
    expectedCalls: null,
    last: !lines.some(({ kind }) => kind === "turn is not last"),
    place: rule.source.placeOf((heading.tokens[0] as Token).startOffset),
  };
  const stated = new Set(heading.answer ? ["answer"] : []);
  for (const line of lines) {
    const subject = line.kind === "column" ? `column ${line.name.image}` : line.kind;
    const clash = [OPPOSITES[subject], !REPEATABLE.test(subject) && subject].find(
      (each) => each && stated.has(each),
    );
    if (clash) {
      const fix = ruleMistakes.keepOneOrSplit();
      complain(rule, line.tokens, {
        code: "repeated-line",
        message: ruleMistakes.exampleHas(
          line.kind === "column"
            ? { line: lineName("column"), name: line.name.image }
            : { line: lineName(clash), name: "" },
        ),
        fix,
      });
    }
    stated.add(subject);
    if (line.kind === "query" || line.kind === "answer") turn[line.kind] = stringValue(line.value);
    if (line.kind === "reference" || line.kind === "system" || line.kind === "tools") {
      example[line.kind] = stringValue(line.value);
    }
    if (line.kind === "tools") checkDefinitions(line.value, rule);
    if (line.kind === "time") example.time = checkTime(line.value, rule);
    if (line.kind === "step")
      turn.steps = [...(turn.steps ?? []), { text: stringValue(line.value), calls: [] }];
    if (line.kind === "call") turn.steps?.at(-1)?.calls.push(turn.calls?.length ?? 0);
    if (line.kind === "call") turn.calls = [...(turn.calls ?? []), callOf(line, rule)];
    if (line.kind === "no calls") turn.calls ??= [];
    if (line.kind === "expected call")
      example.expectedCalls = [...(example.expectedCalls ?? []), callOf(line, rule)];
    if (line.kind === "expected no calls") example.expectedCalls ??= [];
  }
  if (turn.steps) {
    turn.calls ??= [];
    if (!stated.has("answer")) turn.answer = turn.steps.flatMap(({ text }) => text || []).join("\n\n");
  }
  // An example that states calls anywhere shows them everywhere, as a message log does.
  if (example.expectedCalls || example.turns.some(({ calls }) => calls)) {
    for (const each of example.turns) each.calls ??= [];
  }
  return example;
}

function checkTime(token: Token, rule: Located): string {
  const text = stringValue(token);
  if (readTime(text) === undefined)
    complain(rule, token, {
      code: "bad-example",
      message: valueMistakes.badTime(),
      fix: valueMistakes.writeTime(),
    });
  return text;
}

function checkDefinitions(token: Token, rule: Located): void {
  const tools = parseTools(stringValue(token));
  if (Array.isArray(tools)) return;
  const message = ruleMistakes.notTools({ problem: tools.problem });
  complain(rule, token, { code: "bad-tools", message, fix: ruleMistakes.nameToolsFile() });
}

/** A turn is a query, its calls, then its answer; a line that cannot come next in that order starts another. */
function earlierTurns(lines: Line[], rule: Located): ExampleTurn[] {
  const turns: ExampleTurn[] = [];
  let answered = true;
  for (const line of lines) {
    if (!line.kind.startsWith("earlier ")) continue;
    if (answered || line.kind === "earlier query") turns.push(emptyTurn());
    const turn = turns.at(-1) as ExampleTurn;
    answered = line.kind === "earlier answer";
    if (line.kind === "earlier query") turn.query = stringValue(line.value);
    if (line.kind === "earlier answer") turn.answer = stringValue(line.value);
    if (line.kind === "earlier call") turn.calls = [...(turn.calls ?? []), callOf(line, rule)];
  }
  return turns;
}

function callOf(line: Line & { name: Token; arguments?: Token; result?: Token }, rule: Located): ExampleCall {
  const written = line.arguments ? stringValue(line.arguments) : "{}";
  // A call may be broken on purpose, to test a rule about that. What is expected may not.
  if (line.kind === "expected call" && !isObject(parseJson(written))) {
    const message = ruleMistakes.badArguments();
    complain(rule, line.tokens, { code: "bad-example", message, fix: ruleMistakes.writeObject() });
  }
  return {
    name: stringValue(line.name),
    arguments: written,
    result: line.result ? stringValue(line.result) : null,
  };
}
