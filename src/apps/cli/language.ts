import { say } from "../../messages/say.ts";
import type { Language } from "../../model/language.ts";
import type { Wording } from "../../model/message.ts";

let current: Language = "en";

/** Sets the language of the command's warnings, errors and notices. */
export function speak(language: Language): void {
  current = language;
}

export function readerLanguage(): Language {
  return current;
}

export function worded(wording: Wording): string {
  return say(wording, current);
}

/** A stored run is shown in Chinese if it was graded in Chinese or its reader reads Chinese. So is the rest of the command. */
export function languageOfRun({ manifest }: { manifest: { language: Language } }): Language {
  if (manifest.language === "zh") speak("zh");
  return current;
}
