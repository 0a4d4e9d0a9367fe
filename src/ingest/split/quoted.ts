const REACH = 200;
const PAIRS = new Set(["``", '""', "''", "“”", "‘’", "「」"]);

/**
 * Whether a marker is only being talked about: in a code span, or with quotes right around it.
 * Quotes are counted on both sides, as one that stands beside a marker may belong to its neighbour.
 */
export function isQuoted(text: string, start: number, end: number): boolean {
  const [left, right] = [text.charAt(start - 1), text.charAt(end)];
  if (left === "" || left === "\n" || right === "" || right === "\n") return false;
  const wrapped = PAIRS.has(left + right);
  if (wrapped && left !== right) return true;
  const reachBefore = text.slice(Math.max(0, start - REACH), start);
  if (!wrapped && !reachBefore.includes("`")) return false;
  const before = reachBefore.slice(reachBefore.lastIndexOf("\n") + 1);
  const [after = ""] = text.slice(end, end + REACH).split("\n", 1);
  if (wrapped) return isOpen(before, left);
  return before.length < REACH && after.length < REACH && isOpen(before, "`") && isOpen(after, "`");
}

/** Whether it stands like a word in a sentence: "put it in <think> tags". */
export function readsAsWord(text: string, start: number, end: number): boolean {
  const before = text.slice(Math.max(0, start - 2), start);
  return /\p{L} $/u.test(before) && /^(?: \p{L}|[.,;，。])/u.test(text.slice(end, end + 2));
}

/** Whether it is called by its name: "the </think> tag". */
export function isNamed(text: string, start: number, end: number): boolean {
  return start > 0 && text[start - 1] !== "\n" && /^(?: tags?\b| ?标签)/.test(text.slice(end, end + 8));
}

function isOpen(line: string, quote: string): boolean {
  // A fence is no quote, and a span may be written with two backticks.
  const marks = line.replaceAll("```", "").replaceAll("``", "`");
  return marks.split(quote).length % 2 === 0;
}
