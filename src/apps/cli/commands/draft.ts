import { lstatSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { Command } from "commander";
import { dirname, parse, relative, resolve } from "pathe";
import { draftRules, withModelChecks } from "../../../authoring/draft/draft.ts";
import { type Preview, previewsOf } from "../../../authoring/draft/preview.ts";
import { type DraftedRule, draftText, languageOfSentence } from "../../../authoring/draft/rule-text.ts";
import { readSample } from "../../../authoring/draft/sample.ts";
import type { Sample } from "../../../authoring/draft/trial.ts";
import { DRAFT_WORDS } from "../../../messages/authoring/draft-words.ts";
import { drafting } from "../../../messages/authoring/drafting.ts";
import { initMessages } from "../../../messages/authoring/init.ts";
import { commandErrors } from "../../../messages/cli/errors.ts";
import type { Help } from "../../../messages/cli/help.ts";
import { usage } from "../../../messages/cli/usage.ts";
import { RubricError } from "../../../messages/error.ts";
import { systemProblem } from "../../../messages/system.ts";
import type { Language } from "../../../model/language.ts";
import { readNamedFile } from "../../../project/disk.ts";
import { findSettings } from "../../../project/settings/file.ts";
import type { Settings } from "../../../project/settings/schema.ts";
import { renderPreview } from "../../../report/policy.ts";
import { reasonFor } from "../../../services/client/advice.ts";
import { checkDestination } from "../destination.ts";
import { EXIT } from "../exit.ts";
import { filesArgument } from "../files-argument.ts";
import { readerLanguage, speak } from "../language.ts";
import { configOption, encodingOption, languageOption, sheetOption, wholeNumber } from "../options.ts";
import { print, screen, tell, warn } from "../output.ts";

interface Options {
  out: string;
  yes?: boolean;
  model: boolean;
  judge?: number;
  language?: Language;
  config?: string;
  sheet?: string;
  encoding?: string;
}

const MOST_RULES = 1000;
const MOST_JUDGED = 200;

export const command = (help: Help): Command =>
  new Command("draft")
    .description(help.draft.about)
    .argument("<policy>", help.draft.policy)
    .addArgument(filesArgument("[logs...]", help.draft.logs))
    .requiredOption("--out <file>", help.draft.out)
    .option("--yes", help.draft.yes)
    .option("--no-model", help.draft.noModel)
    .option(
      "--judge <rows>",
      help.draft.judge,
      wholeNumber(usage.upTo({ most: MOST_JUDGED }), 1, MOST_JUDGED),
    )
    .addOption(languageOption(help.draft.language))
    .addOption(configOption(help))
    .addOption(sheetOption(help))
    .addOption(encodingOption(help))
    .action(draft);

async function draft(path: string, logs: string[], options: Options): Promise<void> {
  const { out, judge: judged = 0 } = options;
  const { settings, folder } = findSettings(dirname(out), options.config);
  speak(options.language ?? settings.language);
  checkDestination(out, []);
  if (lstatSync(out, { throwIfNoEntry: false })) throw new RubricError(drafting.exists({ path: out }));
  if (judged > 0 && (!settings.judge || logs.length === 0)) throw new RubricError(drafting.judgeNeeds());

  const policy = readNamedFile(path);
  const sample = await readSample(logs, settings, { ...options, warn });
  if (logs.length > 0 && sample.turns.length === 0) throw new RubricError(commandErrors.noRows());
  const plain = draftRules(policy, sample);
  if (plain.length === 0) throw new RubricError(drafting.noSentences({ path }));
  if (plain.length > MOST_RULES)
    throw new RubricError(drafting.tooLong({ path, count: plain.length, most: MOST_RULES }));
  const rules = options.model ? await improve(plain, sample, settings) : plain;

  const isChinese =
    2 * rules.filter(({ obligation }) => languageOfSentence(obligation) === "zh").length > rules.length;
  const language = options.language ?? (isChinese ? "zh" : readerLanguage());
  const previews = await previewsOf(rules, { settings, folder, turns: sample.turns, judged, warn });
  const kept = await review(previews, language, !options.yes && process.stdin.isTTY && process.stdout.isTTY);
  if (kept.length === 0) return tell(drafting.nothingKept());

  const policyPath = relative(dirname(resolve(out)), resolve(path));
  create(out, draftText(kept, { name: parse(path).name, policyPath, language }));
  const clauses = kept.filter(({ origin }) => origin === "clause").length;
  tell(drafting.wrote({ path: out, checks: kept.length - clauses, clauses }));
  if (clauses > 0 && !settings.judge) tell(drafting.clausesWait());
}

/** Asks the settings' judge, if there is one, to write checks. */
async function improve(
  rules: DraftedRule[],
  sample: Sample,
  { judge, language }: Settings,
): Promise<DraftedRule[]> {
  const count = rules.filter(({ origin }) => origin === "clause").length;
  if (!judge || count === 0) return rules;
  if (sample.turns.length === 0) {
    warn(drafting.modelNeedsLog());
    return rules;
  }
  const { ModelClient } = await import("../../../services/client/client.ts");
  const client = new ModelClient(judge, { section: "judge", language, warn });
  tell(drafting.asking({ model: judge.model, count }));
  const improved = await withModelChecks(rules, client, sample).finally(() => client.close());
  const { failures, ...counts } = improved.asking;
  if (failures.length < count) tell(drafting.asked(counts));
  if (failures[0]) {
    warn(drafting.unanswered({ count: failures.length, reason: reasonFor(failures[0], "judge") }));
    process.exitCode = EXIT.incomplete;
  }
  return improved.rules;
}

/** Shows each rule, the checks first, and gives those that the owner keeps. Input that ends early keeps none. */
async function review(previews: Preview[], keywords: Language, asks: boolean): Promise<DraftedRule[]> {
  const terminal = asks ? createInterface({ input: process.stdin, terminal: false }) : undefined;
  let replies = terminal?.[Symbol.asyncIterator]();
  const refused = new Set<Preview>();
  const isClause = ({ rule }: Preview): number => Number(rule.origin === "clause");
  try {
    for (const preview of previews.toSorted((a, b) => isClause(a) - isClause(b))) {
      await print(renderPreview(preview, keywords, screen(readerLanguage())));
      const reply = replies ? await nextReply(replies) : "y";
      if (reply === undefined) return [];
      if (reply === "n") refused.add(preview);
      if (reply === "a") replies = undefined;
      await print("\n");
    }
  } finally {
    terminal?.close();
  }
  return previews.filter((preview) => !refused.has(preview)).map(({ rule }) => rule);
}

async function nextReply(replies: AsyncIterator<string>): Promise<string | undefined> {
  for (;;) {
    await print(DRAFT_WORDS[readerLanguage()].keep);
    const { done, value } = await replies.next();
    const reply = done ? undefined : value.normalize("NFKC").trim().toLowerCase().slice(0, 1);
    if (reply === undefined || /[yna]/.test(reply)) return reply;
  }
}

function create(path: string, text: string): void {
  try {
    writeFileSync(path, text, { flag: "wx" });
  } catch (error) {
    const exists = (error as NodeJS.ErrnoException).code === "EEXIST";
    throw new RubricError(
      exists ? drafting.exists({ path }) : initMessages.cannotWrite({ path, why: systemProblem(error) }),
    );
  }
}
