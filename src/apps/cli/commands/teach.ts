import { Command } from "commander";
import { measurementOf } from "../../../analysis/calibration/measurement.ts";
import { Corpus } from "../../../authoring/teach/corpus.ts";
import { withExamples } from "../../../authoring/teach/examples.ts";
import { labelByJudge, rulesetToJudge } from "../../../authoring/teach/judge-labels.ts";
import { marksIn, recordOf } from "../../../authoring/teach/labelling.ts";
import { Lesson } from "../../../authoring/teach/lesson.ts";
import type { Mark, Marks } from "../../../authoring/teach/list-lesson.ts";
import { outlineOf } from "../../../authoring/teach/outline.ts";
import { changedFiles, type Proposal } from "../../../authoring/teach/proposal.ts";
import { turnsToTeachOn } from "../../../authoring/teach/read-corpus.ts";
import { TaughtRule } from "../../../authoring/teach/taught-rule.ts";
import { openSession, type Session } from "../../../grading/session.ts";
import { inConversations } from "../../../ingest/conversations.ts";
import { createReadReport, readRows } from "../../../ingest/read.ts";
import { calibrating } from "../../../messages/analysis/calibrating.ts";
import { TEACH_WORDS } from "../../../messages/authoring/teach-words.ts";
import { teaching } from "../../../messages/authoring/teaching.ts";
import { commandErrors } from "../../../messages/cli/errors.ts";
import type { Help } from "../../../messages/cli/help.ts";
import { usage } from "../../../messages/cli/usage.ts";
import { RubricError } from "../../../messages/error.ts";
import { WORDS } from "../../../messages/report/words.ts";
import type { Measurement } from "../../../model/figures/misses.ts";
import { openProject, type Project, type ProjectOptions, pathOf } from "../../../project/project.ts";
import { missSentence } from "../../../report/calibration/misses.ts";
import { renderProposal } from "../../../report/teaching.ts";
import { embedderFor } from "../../../services/embeddings/embed.ts";
import { readLabels } from "../../../store/labels/apply.ts";
import { printable } from "../../../text/printable.ts";
import { EXIT } from "../exit.ts";
import { filesArgument } from "../files-argument.ts";
import { checkLabelsPath, writeLabels } from "../label-files.ts";
import { readerLanguage, worded } from "../language.ts";
import {
  configOption,
  encodingOption,
  formatOption,
  sheetOption,
  toolsOption,
  wholeNumber,
} from "../options.ts";
import { print, screen, tell, warn } from "../output.ts";
import { saveRuleFile } from "../save-rule-file.ts";

interface Options extends ProjectOptions {
  rule: string;
  labels?: string[];
  ask?: number;
  judge?: number;
  out?: string;
  write?: boolean;
  examples?: boolean;
  replaceJudge?: boolean;
  format: "text" | "json";
  sheet?: string;
  encoding?: string;
}

const MOST_ASKED = 2000;
/** The earlier turns that a label file shows with a row. */
const HISTORY_SHOWN = 5;

export const command = (help: Help): Command => {
  const rowCount = wholeNumber(usage.upTo({ most: MOST_ASKED }), 1, MOST_ASKED);
  return new Command("teach")
    .description(help.teach.about)
    .argument("<rules>", help.ruleFile)
    .addArgument(filesArgument("<logs...>", help.logs))
    .requiredOption("--rule <id>", help.teach.rule)
    .option("--labels <files...>", help.teach.labels)
    .option("--ask <rows>", help.teach.ask, rowCount)
    .option("--judge <rows>", help.teach.judge, rowCount)
    .option("--out <file>", help.teach.out)
    .option("--write", help.teach.write)
    .option("--examples", help.teach.examples)
    .option("--replace-judge", help.teach.replaceJudge)
    .addOption(formatOption(help, ["text", "json"]))
    .addOption(configOption(help))
    .addOption(toolsOption(help))
    .addOption(sheetOption(help))
    .addOption(encodingOption(help))
    .action(teach);
};

async function teach(rules: string, logs: string[], options: Options): Promise<void> {
  checkOptions(options);
  const { sheet, encoding, replaceJudge } = options;
  const project = openProject(rules, options);
  const { settings, ruleset } = project;
  const taught = new TaughtRule(project, options.rule);
  if (options.judge && !settings.judge) throw new RubricError(teaching.noJudge());
  if (options.judge && taught.rule?.clauses.length === 0 && !taught.rule.title)
    throw new RubricError(teaching.noTitle({ rule: taught.id }));
  const labels = options.labels && (await readLabels(options.labels, ruleset, { use: "teach" }));

  const session = await openSession(
    { ...project, ruleset: taught.alone() },
    { warn, dryRun: !options.judge },
    options.judge ? [rulesetToJudge(taught)] : [],
  );
  try {
    const reading = {
      columns: settings.columns,
      timezone: settings.timezone,
      sheet,
      encoding,
      keep: session.columns,
    };
    const rows = readRows(logs, reading, createReadReport(warn, settings.language));
    const batches = inConversations(rows, Math.max(session.history, HISTORY_SHOWN), session);
    const turns = await turnsToTeachOn(
      batches,
      session,
      ({ row }) => labels?.marksOn(row)?.has(taught.id) ?? false,
    );
    if (turns.length === 0) throw new RubricError(commandErrors.noRows());
    const marks = marksIn(labels, taught, turns);
    for (const warning of labels?.warnings() ?? []) warn(warning);

    const corpus = new Corpus(turns);
    const lesson = new Lesson(taught, corpus, { replaceJudge }).check();
    const models = { folder: project.folder, language: settings.language, warn };
    await corpus.embedFor(taught, embedderFor(settings.embeddings, models));
    if (options.ask) await ask(lesson, marks, options.ask, options.out);
    else if (options.judge) await askJudge(lesson, marks, session, options.judge, options);
    else await propose(lesson, marks, project, options);
  } finally {
    await session.close();
  }
}

function checkOptions({ ask, judge, write, labels, out, examples, format }: Options): void {
  const jobs = Object.entries({ "--ask": ask, "--judge": judge, "--write": write });
  const [first, second] = jobs.flatMap(([name, isGiven]) => (isGiven ? name : []));
  if (first && second) throw new RubricError(teaching.oneJob({ first, second }));
  if (ask && format === "json")
    throw new RubricError(teaching.oneJob({ first: "--ask", second: "--format" }));
  if (!ask && !judge && !labels) throw new RubricError(teaching.nothingAsked());
  if (judge && out === undefined)
    throw new RubricError(teaching.needsOption({ given: "--judge", needed: "--out" }));
  if (examples && !write)
    throw new RubricError(teaching.needsOption({ given: "--examples", needed: "--write" }));
  if (out === undefined) return;
  if (!ask && !judge) throw new RubricError(teaching.needsOption({ given: "--out", needed: "--ask" }));
  checkLabelsPath(out);
}

async function ask(lesson: Lesson, marks: Marks, count: number, path: string | undefined): Promise<void> {
  const { taught, corpus } = lesson;
  const records = corpus.turnsAt(lesson.ask(marks, count)).map((turn) => recordOf(taught, turn, "teach"));
  if (records.length === 0) throw new RubricError(teaching.allLabelled());
  await writeLabels(records, path);
  if (path !== undefined)
    tell((taught.rule ? calibrating.written : teaching.askedOfIntent)({ count: records.length, path }));
}

async function askJudge(
  lesson: Lesson,
  marks: Map<number, Mark>,
  session: Session,
  rows: number,
  { out = "", format }: Options,
): Promise<void> {
  const model = lesson.taught.rules.settings.judge?.model ?? "";
  const { records, proposal } = await labelByJudge(lesson, marks, { session, model, rows });
  const given = records.filter((record) => record.model).length;
  const { calls = 0, stopped, unanswered = 0 } = session.judge?.usage() ?? {};
  if (given > 0) {
    await writeLabels(records, out);
    tell(teaching.judged({ count: given, path: out, calls }));
  }
  if (stopped?.wording) warn(stopped.wording);
  if (stopped || unanswered > 0) process.exitCode = EXIT.incomplete;

  const { rule, rules } = proposal?.after ?? lesson.taught;
  const drawn = records.flatMap(({ draw, stratum, ...line }) =>
    draw ? { model: "", ...line, draw, stratum: String(stratum) } : [],
  );
  await show(lesson, marks, proposal, rule ? measurementOf(rule, rules.ruleset, drawn) : null, format);
  if (proposal) tell(teaching.howToWrite({ labels: out }));
}

async function propose(
  lesson: Lesson,
  marks: Marks,
  project: Project,
  { write, examples, format }: Options,
): Promise<void> {
  const proposal = lesson.propose(marks);
  await show(lesson, marks, proposal, null, format);
  if (!proposal) return;
  if (!write) return tell(teaching.howToWrite({ labels: undefined }));
  for (const [file, text] of changedFiles(
    lesson.taught,
    examples ? withExamples(lesson, proposal) : proposal.after,
  )) {
    const path = pathOf({ file }, project.path);
    await saveRuleFile(path, text);
    tell(teaching.written({ path }));
  }
  if (proposal.after.rule) tell(teaching.measureNext({ rule: lesson.taught.id }));
}

async function show(
  lesson: Lesson,
  marks: Marks,
  proposal: Proposal | null,
  measured: Measurement | null,
  format: Options["format"],
): Promise<void> {
  const language = readerLanguage();
  const outline = proposal && outlineOf(lesson, proposal);
  if (format === "json") return print(`${JSON.stringify({ proposal: outline, measured }, null, 2)}\n`);
  const notes = measured ? [TEACH_WORDS[language].agreement(missSentence(measured, WORDS[language]))] : [];
  if (outline) return print(renderProposal(outline, notes, screen(language)));
  const right = marks.size - lesson.errorsOf(lesson.taught, marks);
  const noEdit = worded(teaching.noEdit({ rule: lesson.taught.id, right, total: marks.size }));
  await print(`${printable([noEdit, ...notes].join("\n"))}\n`);
}
