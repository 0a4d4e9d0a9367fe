import type { Language } from "../model/language.ts";

/** The language of the system's locale: by the POSIX variables, else by what Windows or macOS tells Intl. */
export function systemLanguage(): Language {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  return languageOfLocale(LC_ALL || LC_MESSAGES || LANG || new Intl.Collator().resolvedOptions().locale);
}

export function languageOfLocale(locale: string): Language {
  return /^zh(?![a-z])/i.test(locale) ? "zh" : "en";
}
