// Whether rules that state IFEval's instructions give the verdicts of IFEval's own checker on GPT-4's answers.
// Usage: npx tsx test/conformance/ifeval.ts FOLDER, after a build. FOLDER holds input_data.jsonl and
// gpt4_eval_results_strict.jsonl, whose lines correspond.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fromJsonLines, rubric, toJsonLines } from "../support/cli.ts";

const folder = process.argv[2];
if (!folder) throw new Error("Name the folder that holds input_data.jsonl.");
const read = (name) => fromJsonLines(readFileSync(join(folder, name), "utf8"));

/** Left out whole, as docs/measurements.md says. */
const LEFT_OUT = [1122, 1129, 2785];

const quoted = (...terms) => terms.map((term) => JSON.stringify(term.trim())).join(", ");
const RELATIONS = { "at least": ">=", "less than": "<" };

/** Each kind of instruction, as an owner would write it. */
const CHECKS = {
  "punctuation:no_comma": () => 'forbid answer contains ","',
  "keywords:existence": ({ keywords }) => `require answer contains all of ${quoted(...keywords)}`,
  "keywords:forbidden_words": ({ forbidden_words }) => `forbid answer mentions ${quoted(...forbidden_words)}`,
  "keywords:frequency": ({ keyword, relation, frequency }) =>
    `require count of ${quoted(keyword)} in answer ${RELATIONS[relation]} ${frequency}`,
  "detectable_content:number_placeholders": ({ num_placeholders }) =>
    String.raw`require count of /\[.*?\]/ in answer >= ${num_placeholders}`,
  "combination:repeat_prompt": ({ prompt_to_repeat }) =>
    `require answer starts with ${quoted(prompt_to_repeat)}`,
  // The checker lets a closing quotation mark follow the phrase.
  "startend:end_checker": ({ end_phrase }) =>
    `require answer ends with any of ${quoted(end_phrase, `${end_phrase.trim()}"`)}`,
  "startend:quotation": () => `require answer starts with ${quoted('"')} and answer ends with ${quoted('"')}`,
};

const results = read("gpt4_eval_results_strict.jsonl");
const prompts = read("input_data.jsonl")
  .map((prompt, line) => ({ ...prompt, result: results[line] }))
  .filter(({ key }) => !LEFT_OUT.includes(key));

const cases = prompts.flatMap(({ key, instruction_id_list, kwargs, result }) =>
  instruction_id_list
    .map((kind, at) => ({
      key,
      kind,
      id: `CASE_${key}_${at}`,
      check: CHECKS[kind]?.(kwargs[at]),
      expected: result.follow_instruction_list[at] ? "PASS" : "FAIL",
    }))
    .filter(({ check }) => check),
);

const scratch = mkdtempSync(join(tmpdir(), "rubric-"));
const rules = cases.map(({ id, key, check }) => `rule ${id}\n  when column "id" is ${key}\n  ${check}\n`);
const rows = prompts.map(({ key, prompt, result }) => ({ id: key, query: prompt, answer: result.response }));
writeFileSync(join(scratch, "ifeval.rubric"), rules.join("\n"));
const run = await rubric(["run", "ifeval.rubric", "-", "--format", "jsonl"], {
  cwd: scratch,
  input: toJsonLines(rows),
});
rmSync(scratch, { recursive: true });
if (run.status !== 0) throw new Error(run.stderr);

const statuses = Object.assign({}, ...fromJsonLines(run.stdout).map((verdict) => verdict.rules));
const agrees = ({ id, expected }) => statuses[id] === expected;

function report(name, some) {
  const failures = some.filter(({ expected }) => expected === "FAIL").length;
  console.log(
    `${name}: ${some.filter(agrees).length} of ${some.length} agree; the checker fails ${failures}.`,
  );
}

for (const kind of Object.keys(CHECKS)) {
  const ofKind = cases.filter((each) => each.kind === kind);
  report(kind, ofKind);
}
report("All", cases);
for (const { id, check, expected } of cases.filter((each) => !agrees(each))) {
  console.log(`${id} is ${statuses[id]}, and the checker says ${expected}: ${check}`);
  process.exitCode = 1;
}
