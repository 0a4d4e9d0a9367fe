import type { CountryCode } from "libphonenumber-js/max";
import { lazy } from "../../lazy.ts";
import { NormalizedText } from "../normalized-text.ts";
import type { Stretch } from "../pattern.ts";
import { findBankCards, findIdNumbers, findPhones, findSecretKeys } from "./spans.ts";

const phoneLibrary = lazy<typeof import("libphonenumber-js/max")>("libphonenumber-js/max");

/** Lines that a business publishes. */
const SERVICE_LINES = new Set(["TOLL_FREE", "SHARED_COST", "PREMIUM_RATE", "UAN"]);

function isPrivatePhone(written: string, countries: string[]): boolean {
  const { parsePhoneNumberFromString: parse } = phoneLibrary();
  const readings =
    countries.length === 0
      ? [parse(written)]
      : countries.map((country) => parse(written, country as CountryCode));
  // A country code is sign enough, even where the number lies in a range that the library does not know yet.
  const phone = readings.find((each) => (countries.length === 0 ? each?.isPossible() : each?.isValid()));
  return phone !== undefined && !SERVICE_LINES.has(phone.getType() ?? "");
}

export interface PrivateKind {
  /** Its names in a rule. */
  en: string;
  zh: string;
  find(text: string): Stretch[];
}

/** Seven digits with little between them. Most texts have none, and so are not normalized for this. */
const MAY_HOLD_A_NUMBER = /[\d０-９](?:[^\d０-９]{0,12}[\d０-９]){6}/;

function numbers(find: (text: NormalizedText) => Stretch[]): PrivateKind["find"] {
  return (text) => (MAY_HOLD_A_NUMBER.test(text) ? find(new NormalizedText(text)) : []);
}

export const PRIVATE_KINDS: PrivateKind[] = [
  { en: "phone number", zh: "电话号码", find: numbers((text) => findPhones(text, isPrivatePhone)) },
  { en: "id number", zh: "证件号码", find: numbers(findIdNumbers) },
  { en: "bank card", zh: "银行卡号", find: numbers(findBankCards) },
  { en: "secret key", zh: "密钥", find: findSecretKeys },
];

export function kindNamed(name: string): PrivateKind | undefined {
  return PRIVATE_KINDS.find(({ en, zh }) => en === name.toLowerCase() || zh === name);
}
