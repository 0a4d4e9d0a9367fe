import type { Stretch } from "../pattern.ts";

const UNSPACED = String.raw`\p{sc=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}`;
/** A letter of a script whose words are kept from a link by a blank. */
const LETTER = String.raw`(?![${UNSPACED}\uff00-\uffef\ufe0f\u20e3])[\p{L}\p{N}\p{M}]`;
const NATIVE_WORD = String.raw`(?:(?=[\p{L}\p{M}])[${UNSPACED}])`;
const NATIVE_ENDINGS = "中国|中國|公司|网络|网址|香港|台湾|台灣|한국|コム|ไทย";

/** Chinese is part of a host only as a whole name between dots, as in `a.com.例子.cn`, or as a known ending. */
const HOST = [
  String.raw`(?:[^\s/?#@<>"\u3000-\u9fff\uff00-\uffef]{1,200}@)?`,
  String.raw`(?:\[[\da-f:]+\]|${LETTER}|[.:%\\_-]|(?<=\.|//)${NATIVE_WORD}[\p{L}\p{N}-]{0,62}(?=\.(?:[a-z]|${NATIVE_ENDINGS}))`,
  String.raw`|(?<=\.)(?:${NATIVE_ENDINGS})(?:(?<=${NATIVE_WORD}\..{2})|(?!${NATIVE_WORD}))|(?<=//${NATIVE_WORD}{1,63}\.)${NATIVE_WORD}{2,6})+`,
].join("");
/** In a path, Chinese belongs to the link where it starts a segment or a value, as in `/wiki/北京`. */
const PATH = String.raw`(?:[/?#](?:(?![,;](?:https?://|www\.)|\*\*)(?:${LETTER}|[!#-&(-/:;=?@\\^_~])|(?<=[/=#_+-])${NATIVE_WORD}+)*)?`;

/** Without `https://` or `www.`, only a usual ending tells a site from a file or a slip of typing. */
const SURE_ENDINGS =
  "com|net|org|edu|gov|cn|io|co|ai|biz|xyz|shop|vip|club|uk|de|fr|jp|kr|ru|tw|hk|au|ca|eu|test|example";
const ENDINGS_BEFORE_A_PATH =
  "(?!js|ts|py|md|sh|rb|cs|go|rs|db|gz)[a-z]{2}|app|dev|info|top|store|site|online|link|tech|cloud|page";
const BARE_HOST = new RegExp(
  String.raw`^(?:[\w-]+\.)+(?:(?:${SURE_ENDINGS})(?![\w０-９@(-]|\.\w)|(?:${ENDINGS_BEFORE_A_PATH})/\w)`,
);
const LINK = new RegExp(
  String.raw`(?:(?<scheme>https?://|(?<![a-z\d])www\.)${HOST}|(?<![\w@./\\-])(?:[a-z\d][a-z\d-]{0,62}\.){1,8}[a-z]{2,24}(?::\d{2,5})?)${PATH}`,
  "giu",
);

/** The web addresses in a text, each ended where a reader would end it. */
export function findLinks(text: string): Stretch[] {
  if (!/\.[a-z]|:\/\//i.test(text)) return [];
  const links: Stretch[] = [];
  LINK.lastIndex = 0;
  for (let match = LINK.exec(text); match; match = LINK.exec(text)) {
    const { 0: found, index: start, groups } = match;
    const isLink = groups?.scheme || BARE_HOST.test(text.slice(start, start + found.length + 2));
    const length = isLink ? lengthWithoutPunctuation(found) : found.search(/\.|$/);
    if (isLink) links.push({ start, end: start + length });
    LINK.lastIndex = start + Math.max(1, length);
  }
  return links;
}

/** The sentence's punctuation, and the bracket that closes a Markdown link, are not part of an address. */
function lengthWithoutPunctuation(link: string): number {
  let [end, depth] = [0, 0];
  for (; end < link.length && (link[end] !== ")" || depth > 0); end++) {
    if (link[end] === "(") depth++;
    if (link[end] === ")") depth--;
  }
  while (".,;:!?*_~(".includes(link[end - 1] ?? " ")) end--;
  return end;
}
