import type { Json } from "../model/json.ts";
import type { Message } from "../model/message.ts";
import { excerpt } from "../text/printable.ts";

/** The keys and list positions that lead to a value. */
export type Path = (string | number)[];

export interface Problem {
  /** An unknown tool or name, a value outside a closed set, a required name left out, or any other misfit. */
  kind: "tool" | "name" | "choice" | "missing" | "format";
  path: Path;
  value?: Json;
  message: Message;
}

/** `flights[0].date` */
export function pathText(path: Path): string {
  return path
    .map((step, at) => (typeof step === "number" ? `[${step}]` : at === 0 ? step : `.${step}`))
    .join("");
}

/** A value as a message quotes it. */
export function shown(value: Json | undefined): string {
  return excerpt(JSON.stringify(value ?? null), 80);
}

export function shownList(values: Json[]): string {
  return `${values.slice(0, 12).map(shown).join(", ")}${values.length > 12 ? ", …" : ""}`;
}

/** A path as a message names it. */
export function shownPath(path: Path): string {
  return excerpt(pathText(path), 120);
}
