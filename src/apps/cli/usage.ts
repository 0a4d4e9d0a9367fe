// Commander words its help and its errors in English, and has no table of translations.
import type { Argument, Command, Option } from "commander";
import type { Help } from "../../messages/cli/help.ts";
import { usage } from "../../messages/cli/usage.ts";
import type { Message } from "../../model/message.ts";
import { printable } from "../../text/printable.ts";
import { columnsOf } from "../../text/width.ts";
import { readerLanguage, worded } from "./language.ts";

const TITLES: Record<string, () => Message> = {
  "Usage:": usage.usageTitle,
  "Arguments:": usage.argumentsTitle,
  "Options:": usage.optionsTitle,
  "Commands:": usage.commandsTitle,
};

/** Commander's sentences. A pattern's groups are its message's data. */
const ERRORS: [RegExp, (data: never) => Message][] = [
  [/^error: missing required argument '(?<name>.*)'/, usage.missingArgument],
  [/^error: option '(?<option>.*)' argument missing/, usage.missingValue],
  [/^error: required option '(?<option>.*)' not specified/, usage.missingOption],
  [/^error: option '(?<option>.*?)' argument '(?<value>.*)' is invalid\. /s, usage.invalidValue],
  [
    /^error: command-argument value '(?<value>.*)' is invalid for argument '(?<name>.*?)'\. /s,
    usage.invalidArgument,
  ],
  [/^error: option '(?<option>.*)' cannot be used with option '(?<other>.*)'/, usage.conflict],
  [/^error: unknown option '(?<option>.*)'/s, usage.unknownOption],
  [/^error: unknown command '(?<name>.*)'/s, usage.unknownCommand],
  [/^error: too many arguments.* Expected (?<expected>\d+) .* got (?<given>\d+)\./, usage.tooMany],
  [/\(Did you mean (?:one of )?(?<meant>.*)\?\)$/m, usage.didYouMean],
  [/Allowed choices are (?<choices>.*)\.$/m, usage.allowed],
];

/** Has a command and those under it give help and errors in the reader's language, and throw in place of exiting. */
export function withWordedUsage(command: Command, help: Help): Command {
  for (const inner of command.commands) withWordedUsage(inner, help);
  return command
    .exitOverride()
    .helpOption("-h, --help", help.help)
    .configureOutput({ outputError: (text, write) => write(printable(translated(text))) })
    .configureHelp({
      displayWidth: columnsOf,
      styleTitle: (title) => worded(TITLES[title]?.() ?? title),
      optionDescription: described,
      argumentDescription: described,
    });
}

function translated(error: string): string {
  if (readerLanguage() === "en") return error;
  return ERRORS.reduce(
    (text, [pattern, message]) => text.replace(pattern, (...match) => worded(message(match.at(-1) as never))),
    error,
  );
}

function described({ description, argChoices, defaultValue }: Option | Argument): string {
  const notes = [
    ...(argChoices ? [usage.choices({ values: argChoices })] : []),
    ...(defaultValue === undefined ? [] : [usage.byDefault({ value: String(defaultValue) })]),
  ];
  return notes.length > 0 ? worded(usage.annotated({ text: description, notes })) : description;
}
