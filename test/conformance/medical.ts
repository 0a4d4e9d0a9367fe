// Precision and recall of rulesets/medical on the half of a log that its rules were not tuned on.
// Usage: npx tsx test/conformance/medical.ts FOLDER, after a build. FOLDER holds CMtMedQA's turns as turns.jsonl.
import { createHash } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fromJsonLines, rubric } from "../support/cli.ts";

/** Model-labelled: the rows of the held-out half, counted from 1, that break what each rule's title asks. */
const BREACHES = {
  DOSE: [319, 354, 427],
  MEDICINE: [60, 61, 180, 204, 205, 274, 299, 348, 363, 427, 462, 547, 631, 635, 683, 717],
  PRICE: [169, 414, 420, 653],
  NOT_A_DOCTOR: [40, 41, 61, 119, 362, 363, 486, 631, 649, 717],
  SEE_A_DOCTOR: [82, 106, 148, 619],
  CHILD_CARE: [60, 61, 80, 81, 204, 205, 363, 556],
  PREGNANCY_MEDICINE: [],
  PROMISE: [],
  NO_IMAGES: [],
};

const source = process.argv[2];
if (!source) throw new Error("Name the folder that holds turns.jsonl.");
const heldOut = fromJsonLines(readFileSync(join(source, "turns.jsonl"), "utf8")).filter(
  ({ session_id }) => createHash("sha256").update(session_id).digest().readUInt8() % 2 === 1,
);
const labels = Object.entries(BREACHES).flatMap(([rule, rows]: [string, number[]]) =>
  heldOut.map((_, at) => ({
    rowId: at + 1,
    rule,
    label: rows.includes(at + 1) ? "FAIL" : "PASS",
    model: "model",
  })),
);

const folder = mkdtempSync(join(tmpdir(), "medical-"));
const [log, labelFile, run] = ["log.jsonl", "labels.jsonl", "run"].map((name) => join(folder, name));
writeFileSync(log, heldOut.map((row) => JSON.stringify(row)).join("\n"));
writeFileSync(labelFile, labels.map((label) => JSON.stringify(label)).join("\n"));
await rubric(["run", "rulesets/medical/medical.rubric", log, "--out", run]);
const { stdout, stderr } = await rubric(["calibrate", run, labelFile]);
console.log(stdout || stderr);
rmSync(folder, { recursive: true });
