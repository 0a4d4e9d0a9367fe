// Each pattern runs on normalized text, where every digit, hyphen and blank has its plain form.

/** The shape of a private number, and the check that a match must pass. */
export interface NumberShape {
  pattern: RegExp;
  check(digits: string): boolean;
}

/** Not inside a code or a longer number, nor after a decimal point. */
export const NUMBER_START = String.raw`(?:(?<![\w+]|\d\.)|(?<=\b(?:tel|phone|mobile|no|id|ssn|card|wx|vx)))`;
export const NUMBER_END = String.raw`(?![\w@]|\.\d)`;

const shape = (source: string, check: NumberShape["check"]): NumberShape => ({
  pattern: new RegExp(`(?=\\d)${NUMBER_START}(?:${source})${NUMBER_END}`, "g"),
  check,
});

/** Visa, Mastercard, American Express, UnionPay and older Chinese cards, Discover, JCB, Diners Club. */
const CARD_NETWORKS =
  /^(?:4\d{15}(?:\d{3})?|(?:5[1-5]|2[3-6]|22(?=[2-9])|27(?=[0-2])|35)\d{14}|3[47]\d{13}|3[068]\d{12}|(?:6[025]|95(?=5))\d{14,17})$/;

/** The check digit of ISO/IEC 7812. */
function passesLuhn(digits: string): boolean {
  const sum = [...digits].reverse().reduce((total, digit, at) => {
    const value = Number(digit) * (1 + (at % 2));
    return total + (value > 9 ? value - 9 : value);
  }, 0);
  return sum % 10 === 0;
}

/** The check character of GB 11643, which is ISO 7064's MOD 11-2. */
function passesMod11(digits: string): boolean {
  return [...digits].reduce((rest, digit) => (2 * rest + (digit === "x" ? 10 : Number(digit))) % 11, 0) === 1;
}

const isCard = (digits: string): boolean => CARD_NETWORKS.test(digits) && passesLuhn(digits);

export const CARD_SHAPES = [
  shape(String.raw`\d{4}(?:(?: ?- ?|[ .])?\d{4}){3}[ -]?\d{1,3}`, isCard),
  shape(String.raw`\d{4}(?:(?: ?- ?|[ .])?\d{4}){3}`, isCard),
  shape(String.raw`\d{4}[ -]?\d{6}[ -]?\d{4,5}|\d{6} \d{10,13}`, isCard),
];

const CHINESE_ID = /^[1-8]\d{5}(?:19|20)\d\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])\d{3}[\dx]$/;
const isChineseId = (digits: string): boolean => CHINESE_ID.test(digits) && passesMod11(digits);
/** It has no check digit, but these groups are never issued. */
const isSocialSecurityNumber = (digits: string): boolean => !/^(?:000|666|9|\d{3}00)|0000$/.test(digits);

export const ID_SHAPES = [
  shape(String.raw`(?:\d[ -]?){17}[\dx]`, isChineseId),
  shape(String.raw`\d{3}-\d\d-\d{4}|(?<!\d[ -])\d{3}[ .]\d\d[ .]\d{4}(?! \d)`, isSocialSecurityNumber),
  shape(String.raw`(?<=(?:ssn|social security)\D{0,20})\d{9}`, isSocialSecurityNumber),
];
