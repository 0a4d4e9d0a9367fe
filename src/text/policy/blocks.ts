// Cuts a policy, in Markdown or plain text, into headings, paragraphs and the items of lists.

import { removeMarkup } from "../normalized-text.ts";
import { Rewriter } from "../rewriter.ts";
import { HAN } from "../scripts.ts";
import { columnsOf } from "../width.ts";

export interface Block {
  /** `label` is a table's header, or code. */
  kind: "heading" | "paragraph" | "item" | "row" | "label";
  /** On one line, without its bullet, number or Markdown. */
  text: string;
  /** Counted from 1. */
  line: number;
  indent: number;
  /** Its bullet or number, with every number alike, so that the items of one list have the same. */
  marker: string;
}

interface Line extends Block {
  afterBlank: boolean;
}

const MARKER =
  /^(?:[-*+]\s+(?:\[[ xX]\]\s+)?|[•·●▪]\s*|\d{1,2}(?:\.\d{1,2})+\.?\s+|\d{1,3}(?:[.)](?!\d)|[、．）])\s*|[(（][\d一二三四五六七八九十a-z]{1,3}[)）]\s*|[a-z]\)\s+|[一二三四五六七八九十]{1,3}、\s*|第[\d一二三四五六七八九十百]{1,5}[章节条](?:[\s:：、]+|$)|[①-⑳]\s*)/;
const CLOSED = /[.!?:;。！？：；]["'”’」）)]*$/;
const DIRECTS =
  /\b(?:must|shall|should|never|always|not|don't)\b|不得|不要|不能|必须|应当|严禁|禁止(?!事项|行为|用语)|务必/i;
/** In columns. A longer line is no heading, and one that is left open goes on in the next. */
const LONGEST_HEADING = 48;

export function blocksOf(policy: string): Block[] {
  const blocks: Line[] = [];
  let last: Line | undefined;
  for (const line of linesOf(policy)) {
    const open = blocks.at(-1);
    if (open && last && goesOn(last, line))
      open.text += (HAN.test(line.text[0] ?? "") ? "" : " ") + line.text;
    else blocks.push({ ...line });
    last = line;
  }
  return blocks.map((block, index) =>
    isBareHeading(block, blocks[index + 1], index === 0) ? { ...block, kind: "heading" } : block,
  );
}

function linesOf(policy: string): Line[] {
  const lines: Line[] = [];
  let [afterBlank, isCode] = [true, false];
  for (const [index, written] of withoutComments(policy)
    .split(/\r\n?|\n/)
    .entries()) {
    const text = written.replace(/^[\s>]+/, "").trimEnd();
    const above = afterBlank ? undefined : lines.at(-1);
    if (/^(?:```|~~~)/.test(text)) isCode = !isCode;
    else if (above && /^[-=]{3,}$/.test(text))
      above.kind = above.kind === "paragraph" ? "heading" : above.kind;
    else if (above && /^[|:\s-]+$/.test(text) && text.includes("|")) above.kind = "label";
    else if (/[\p{L}\p{N}]/u.test(text)) {
      const parts = isCode ? { kind: "label" as const, marker: "", text } : partsOf(text);
      lines.push({ ...parts, line: index + 1, indent: written.search(/\S/), afterBlank });
    }
    afterBlank = text === "";
  }
  return lines;
}

/** Front matter and comments are blanked, so that lines keep their numbers. */
function withoutComments(policy: string): string {
  return policy.replace(/^---\r?\n(?=\w+:)[\s\S]*?\n---|<!--[\s\S]*?(?:-->|$)/g, (found) =>
    found.replace(/./g, ""),
  );
}

function partsOf(written: string): Pick<Line, "kind" | "marker" | "text"> {
  const hashes = /^#{1,6}\s+/.exec(written)?.[0] ?? "";
  const seen = new Rewriter(written.slice(hashes.length));
  removeMarkup(seen);
  const marker = MARKER.exec(seen.text)?.[0] ?? "";
  const text = seen.text.slice(marker.length).replace(/\s+/g, " ").trim();
  if (text.startsWith("|")) return { kind: "row", marker: "", text: text.replace(/^\| ?| ?\|$/g, "") };
  const shape = marker
    .replace(/\d+|[a-z①-⑳]/g, "1")
    .replace(/[一二三四五六七八九十百]+/g, "一")
    .trim();
  return { kind: hashes ? "heading" : marker ? "item" : "paragraph", marker: shape, text };
}

/** Whether a sentence was broken across these two lines. */
function goesOn(above: Line, line: Line): boolean {
  if (line.afterBlank || line.kind !== "paragraph" || !["paragraph", "item"].includes(above.kind))
    return false;
  if (CLOSED.test(above.text)) return false;
  return /^\p{Ll}/u.test(line.text) || /[,，、]$/.test(above.text) || columnsOf(above.text) > LONGEST_HEADING;
}

/** Plain text marks no headings. One is a short line that orders nothing, above text of another shape. */
function isBareHeading(block: Line, next: Line | undefined, isFirst: boolean): boolean {
  const isShort = ({ text }: Line): boolean =>
    columnsOf(text) <= LONGEST_HEADING && !CLOSED.test(text) && !/[,，:：]/.test(text) && !DIRECTS.test(text);
  if (!next || !isShort(block) || block.kind === "row" || block.kind === "label") return false;
  if (block.kind === "paragraph") return isFirst || next.kind !== "paragraph" || !isShort(next);
  if (/^(?:一、|第.[章节])/.test(block.marker)) return next.marker !== block.marker;
  return block.marker.startsWith("1") && (next.marker === "" || /^(?:1\.1|[-*(（])/.test(next.marker));
}
