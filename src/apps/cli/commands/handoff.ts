import { Command } from "commander";
import type { Help } from "../../../messages/cli/help.ts";
import { notices } from "../../../messages/cli/notices.ts";
import { usage } from "../../../messages/cli/usage.ts";
import type { Language } from "../../../model/language.ts";
import { HAND_OFF_CONVERSATIONS } from "../../../report/hand-off/conversations.ts";
import { clusterCalled, handOffOf } from "../../../report/hand-off/stored-run.ts";
import { openRun } from "../../../store/runs/open.ts";
import { checkDestination, deliver } from "../destination.ts";
import { languageOfRun } from "../language.ts";
import { languageOption, maskOption, wholeNumber } from "../options.ts";
import { tell } from "../output.ts";

interface Options {
  cluster?: string;
  conversations: number;
  mask?: boolean;
  out?: string;
  language?: Language;
}

export const command = (help: Help): Command =>
  new Command("handoff")
    .description(help.handoff.about)
    .argument("<run>", help.runFolder)
    .option("--cluster <key>", help.handoff.cluster)
    .option(
      "--conversations <number>",
      help.handoff.conversations,
      wholeNumber(usage.upTo({ most: 100 }), 1, 100),
      HAND_OFF_CONVERSATIONS,
    )
    .addOption(maskOption(help))
    .option("--out <file>", help.handoff.out)
    .addOption(languageOption(help.report.language))
    .action(async (dir: string, { cluster, conversations, mask = false, out, language }: Options) => {
      const run = openRun(dir);
      const options = { language: language ?? languageOfRun(run), mask, conversations };
      checkDestination(out, [dir]);
      await deliver([await handOffOf(run, clusterCalled(cluster, run.summary.clusters), options)], out);
      if (out !== undefined) tell(notices.ticket({ path: out }));
    });
