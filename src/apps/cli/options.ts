import { InvalidArgumentError, Option } from "commander";
import type { Help } from "../../messages/cli/help.ts";
import { usage } from "../../messages/cli/usage.ts";
import type { Message } from "../../model/message.ts";
import { worded } from "./language.ts";

export const configOption = (help: Help): Option => new Option("--config <file>", help.config);

export const toolsOption = (help: Help): Option => new Option("--tools <file>", help.toolsFile);

export const maskOption = (help: Help): Option => new Option("--mask", help.mask);

export const sheetOption = (help: Help): Option => new Option("--sheet <name>", help.sheet);

export const encodingOption = (help: Help): Option => new Option("--encoding <name>", help.encoding);

export const formatOption = (help: Help, formats: readonly string[]): Option =>
  new Option("--format <format>", help.format).choices(formats).default(formats[0]);

export const languageOption = (description: string): Option =>
  new Option("--language <language>", description).choices(["en", "zh"]);

export const sampleOption = (help: Help): Option =>
  new Option("--sample <rows>", help.sample).argParser(wholeNumber(usage.rowCount(), 1));

/** Gathers the values of an option that may be given several times. */
export const repeated = (value: string, before: string[] = []): string[] => [...before, value];

/** Reads an option's value. `remedy` says what to write in place of one that is out of range. */
export function wholeNumber(remedy: Message, least: number, most = Infinity): (text: string) => number {
  return (text) => {
    const number = /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
    if (number >= least && number <= most) return number;
    throw new InvalidArgumentError(worded(remedy));
  };
}
