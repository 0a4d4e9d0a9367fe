import { RubricError } from "../../messages/error.ts";
import { modelCalls } from "../../messages/services/calls.ts";
import type { Section } from "../../messages/services/failures.ts";
import type { ServerSettings } from "./settings.ts";

const VARIABLE = /\$\{?([A-Z_][A-Z0-9_]*)\b\}?/g;

export interface Credentials {
  key: string | undefined;
  /** The settings' headers, with the values of the variables that they name. */
  headers: Record<string, string>;
  /** The text without any of those values, for a server may repeat them. */
  hideIn(text: string): string;
}

/** The environment variables that a header's value names, as `$NAME` or in braces. */
export function variablesIn(value: string): string[] {
  return [...value.matchAll(VARIABLE)].flatMap(([, name]) => name ?? []);
}

export function readCredentials(settings: ServerSettings, section: Section): Credentials {
  const secrets: string[] = [];
  const read = (variable: string): string => {
    const secret = process.env[variable]?.trim();
    if (!secret) throw new RubricError(modelCalls.keyNotSet({ section, variable }));
    if (!/^[!-~]+$/.test(secret)) throw new RubricError(modelCalls.keyMistyped({ variable }));
    // A short key is a local server's placeholder, and may well be an ordinary word.
    if (secret.length >= 8) secrets.push(secret);
    return secret;
  };
  const headers = Object.entries(settings.headers).map(([name, value]) => [
    name,
    value.replace(VARIABLE, (_, variable) => read(variable)),
  ]);
  return {
    key: settings.api_key_env && read(settings.api_key_env),
    headers: Object.fromEntries(headers),
    hideIn: (text) => secrets.reduce((hidden, secret) => hidden.replaceAll(secret, "[key]"), text),
  };
}
