import { createHash } from "node:crypto";
import { stringify } from "yaml";
import { folderWith, fromJsonLines, rubric, toJsonLines } from "../support/cli.ts";
import type { JudgeRequest } from "../support/judge-server.ts";

export const RULES = ["KIND", "CLEAR", "SHORT", "HONEST", "CALM"];

const RULE_FILE = RULES.map(
  (id, index) => `rule ${id}\n  judge visible answer ${index === 1 ? "never " : ""}"${id}"\n`,
).join("\n");

/** A number below `limit` that depends on the text alone. */
export const lot = (text: string, limit: number) =>
  createHash("sha256").update(text).digest().readUInt32BE() % limit;

/** What a faultless judge says of a rule on the row with this ID. */
export const truth = (rule: string, rowId: string) => (lot(`${rule} ${rowId}`, 3) === 0 ? "FAIL" : "PASS");

/** Each row's query is its ID. */
export const truthful = (clause: string, request: JudgeRequest) => truth(clause, request.row.row?.query);

export const idsUpTo = (count: number) => Array.from({ length: count }, (_, index) => `r${index + 1}`);

export const trueStatuses = (rowId: string) =>
  Object.fromEntries(RULES.map((rule) => [rule, truth(rule, rowId)]));

/** A folder with five judged rules, which take two calls a row, and a log. */
export function project(url: string, rows: number, judge: object = {}, settings: object = {}) {
  const cwd = folderWith({
    "rules.rubric": RULE_FILE,
    "log.jsonl": toJsonLines(idsUpTo(rows).map((id) => ({ id, query: id, answer: "Please rest." }))),
    "rubric.yaml": stringify({ judge: { base_url: url, model: "main", ...judge }, ...settings }),
  });
  const args = ["run", "rules.rubric", "log.jsonl", "--format", "jsonl"];
  const run = async (more: string[] = [], env: Record<string, string> = {}, start = rubric) => {
    const result = await start([...args, ...more], { cwd, env });
    return { ...result, verdicts: fromJsonLines(result.stdout) };
  };
  return { cwd, args, run };
}
