import { Command } from "commander";
import { quoted } from "../../../ingest/report.ts";
import { commandErrors } from "../../../messages/cli/errors.ts";
import type { Help } from "../../../messages/cli/help.ts";
import { RubricError } from "../../../messages/error.ts";
import { waiverMessages } from "../../../messages/store/waivers.ts";
import { WAIVED } from "../../../model/waiver.ts";
import { replaceFile } from "../../../report/run-folder/rewrite.ts";
import { rowFingerprint } from "../../../store/labels/fingerprint.ts";
import { requireRule } from "../../../store/rule-names.ts";
import { openRun, type StoredRun } from "../../../store/runs/open.ts";
import { withWaiver } from "../../../store/waivers/file.ts";
import { WAIVERS_FILE } from "../../../store/waivers/format.ts";
import { languageOfRun } from "../language.ts";
import { tell } from "../output.ts";

interface Options {
  rule: string;
  row?: string;
  phrase?: string;
  reason: string;
  until?: string;
  waivers: string;
}

export const command = (help: Help): Command =>
  new Command("waive")
    .description(help.waive.about)
    .argument("<run>", help.runFolder)
    .requiredOption("--rule <id>", help.waive.rule)
    .option("--row <id>", help.waive.row)
    .option("--phrase <words>", help.waive.phrase)
    .requiredOption("--reason <text>", help.waive.reason)
    .option("--until <date>", help.waive.until)
    .option("--waivers <file>", help.waive.file, WAIVERS_FILE)
    .action(addWaiver);

async function addWaiver(dir: string, options: Options): Promise<void> {
  const { row: rowId = "", phrase = "", reason, until = "", waivers: file } = options;
  const run = openRun(dir);
  languageOfRun(run);
  const { rules } = run.ruleset;
  const rule = requireRule(options.rule, rules).id;
  const fingerprint = rowId && (await fingerprintOfFailure(run, rule, rowId));
  const waiver = {
    rule,
    rowId,
    phrase: phrase.trim(),
    reason: reason.trim(),
    until,
    rowFingerprint: fingerprint,
  };
  await replaceFile(file, [await withWaiver(file, waiver, rules)]);
  tell(waiverMessages.added({ file }));
}

async function fingerprintOfFailure(run: StoredRun, rule: string, rowId: string): Promise<string> {
  for await (const { row, verdict } of run.rows()) {
    if (row.rowId !== rowId) continue;
    const finding = verdict.findings.find((each) => each.rule === rule);
    if (finding?.status === "FAIL" || finding?.cause === WAIVED)
      return rowFingerprint(
        row,
        run.ruleset.rules.find(({ id }) => id === rule),
      );
    throw new RubricError(waiverMessages.notFailed({ rule, rowId: quoted(rowId) }));
  }
  throw new RubricError(commandErrors.noSuchRow({ id: rowId }));
}
