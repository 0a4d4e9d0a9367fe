import { Command } from "commander";
import { caseLines, chooseCases } from "../../../analysis/cases.ts";
import type { Help } from "../../../messages/cli/help.ts";
import { usage } from "../../../messages/cli/usage.ts";
import { RubricError } from "../../../messages/error.ts";
import { caseMessages } from "../../../messages/store/cases.ts";
import { requireRule } from "../../../store/rule-names.ts";
import { openRun } from "../../../store/runs/open.ts";
import { checkDestination, checkHoldsOnlyCases, deliver } from "../destination.ts";
import { languageOfRun } from "../language.ts";
import { maskOption, repeated, wholeNumber } from "../options.ts";
import { tell, warn } from "../output.ts";

interface Options {
  rule?: string[];
  passing: number;
  out: string;
  mask?: boolean;
}

export const command = (help: Help): Command =>
  new Command("cases")
    .description(help.cases.about)
    .argument("<run>", help.runFolder)
    .option("--rule <id>", help.cases.rule, repeated)
    .option("--passing <rows>", help.cases.passing, wholeNumber(usage.rowsFromZero({ example: 20 }), 0), 0)
    .requiredOption("--out <file>", help.cases.out)
    .addOption(maskOption(help))
    .action(writeCases);

async function writeCases(dir: string, options: Options): Promise<void> {
  const { out } = options;
  const run = openRun(dir);
  languageOfRun(run);
  checkDestination(out, [dir]);
  await checkHoldsOnlyCases(out);
  const rules = options.rule?.map((name) => requireRule(name, run.ruleset.rules).id);
  const chosen = await chooseCases(run, rules, options.passing);
  const [failing, passing] = [chosen.failing.length, chosen.passing.length];
  if (failing + passing === 0)
    throw new RubricError(rules ? caseMessages.noneOfRule({ rules }) : caseMessages.none());
  await deliver(caseLines(run, chosen, options.mask), out);
  if (run.manifest.format === 1 && run.summary.sample !== null) warn(caseMessages.shortHistory());
  tell(caseMessages.wrote({ failing, passing, out }));
}
