import { existsSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { type Document, isMap, isNode, LineCounter, parseDocument } from "yaml";
import { RubricError } from "../../messages/error.ts";
import { general } from "../../messages/general.ts";
import { projectErrors } from "../../messages/project/files.ts";
import { settingMistakes } from "../../messages/project/settings.ts";
import { isObject } from "../../model/json.ts";
import type { Language } from "../../model/language.ts";
import { readFromDisk } from "../disk.ts";
import { systemLanguage } from "../locale.ts";
import { asYaml, dropCurlyQuotes, retype } from "./as-typed.ts";
import { defaultError, explain } from "./mistakes.ts";
import { languageSetting, type Settings, settingsSchema } from "./schema.ts";

export interface FoundSettings {
  settings: Settings;
  /** What the paths in the settings are relative to. */
  folder: string;
}

/** The file that is named, else the nearest `rubric.yaml` from this folder upwards, else the defaults. */
export function findSettings(start: string, named?: string): FoundSettings {
  const path = named ?? nearestFile(resolve(start));
  if (!path) return { settings: settingsSchema.parse({}), folder: resolve(start) };
  const text = readFromDisk(resolve(path));
  const shown = named ?? relative("", path);
  if (typeof text !== "string")
    throw new RubricError(projectErrors.settingsFile({ path: shown, problem: text.problem }));
  return { settings: parseSettings(text, shown), folder: dirname(resolve(path)) };
}

/** The language that `findSettings` would give. It never throws, so the settings' own mistakes can be told in it. */
export function findLanguage(start: string, named?: string, otherwise = systemLanguage()): Language {
  const path = named ?? nearestFile(resolve(start));
  const text = path && readFromDisk(resolve(path));
  if (typeof text !== "string") return otherwise;
  const document = parseDocument(asYaml(text));
  dropCurlyQuotes(document);
  return languageSetting.safeParse(document.get("language")).data ?? otherwise;
}

function nearestFile(folder: string): string | undefined {
  const found = ["rubric.yaml", "rubric.yml"].map((name) => join(folder, name)).find(existsSync);
  return found ?? (dirname(folder) === folder ? undefined : nearestFile(dirname(folder)));
}

/** No message repeats a line of the file, since it might hold a key. */
function parseSettings(text: string, file: string): Settings {
  const lineCounter = new LineCounter();
  const document = parseDocument(asYaml(text), { lineCounter, prettyErrors: false });
  const at = (offset: number): string =>
    `${file}:${lineCounter.linePos(offset).line}:${lineCounter.linePos(offset).col}`;
  const [error] = document.errors;
  if (error) {
    const message = settingMistakes.notYaml({ detail: error.message.replace(/: .*/s, ""), code: error.code });
    throw new RubricError(general.at({ place: at(error.pos[0]), message }));
  }
  const check = () =>
    settingsSchema.safeParse(withoutBlanks(contentOf(document, file)), { error: defaultError });
  dropCurlyQuotes(document);
  for (const issue of check().error?.issues ?? []) retype(document, issue);
  const parsed = check();
  if (parsed.success) return parsed.data;
  const parts = parsed.error.issues
    .flatMap(explain)
    .map(({ path, message }) => ({ offset: offsetOf(document, path), message }))
    .sort((a, b) => a.offset - b.offset)
    .map(({ offset, message }) => general.at({ place: at(offset), message }));
  throw new RubricError(general.lines({ parts }));
}

function contentOf(document: Document, file: string): unknown {
  try {
    return JSON.parse(JSON.stringify(document.toJS() ?? {}));
  } catch {
    throw new RubricError(general.at({ place: file, message: settingMistakes.alias() }));
  }
}

/** A section whose lines are all commented out is as good as absent. */
function withoutBlanks(value: unknown): unknown {
  return isObject(value)
    ? Object.fromEntries(Object.entries(value).filter(([, inner]) => inner !== null))
    : value;
}

/** Where a setting is written or, if it is absent, the section that should hold it. */
function offsetOf(document: Document, path: PropertyKey[]): number {
  if (path.length === 0) return 0;
  const section = document.getIn(path.slice(0, -1), true);
  const key = isMap(section) && section.items.find((pair) => String(pair.key) === path.at(-1))?.key;
  return (isNode(key) && key.range?.[0]) || offsetOf(document, path.slice(0, -1));
}
