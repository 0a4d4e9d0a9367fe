import { InvalidArgumentError, Option } from "commander";

export const configOption = (): Option =>
  new Option("--config <file>", "the settings (default: the nearest rubric.yaml)");

export const toolsOption = (): Option =>
  new Option("--tools <file>", "the agent's tool definitions, in place of the ruleset's");

export const sheetOption = (): Option =>
  new Option("--sheet <name>", "a workbook's sheet, by name or number");

export const encodingOption = (): Option =>
  new Option("--encoding <name>", "the logs' encoding, such as gbk (default: detected)");

export const formatOption = (formats: readonly string[]): Option =>
  new Option("--format <format>", "what to print").choices(formats).default(formats[0]);

export const sampleOption = (): Option =>
  new Option("--sample <rows>", "only this many rows, the same ones each time").argParser(countOf("rows"));

export function countOf(things: string, most = Infinity): (text: string) => number {
  return (text) => {
    if (/^[1-9]\d*$/.test(text) && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(
      `Give a whole number of ${things}, from 1${most < Infinity ? ` to ${most}` : " up"}.`,
    );
  };
}
