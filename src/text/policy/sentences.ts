import { findSentences } from "../pieces/sentences.ts";
import { HAN } from "../scripts.ts";
import { columnsOf } from "../width.ts";
import { type Block, blocksOf } from "./blocks.ts";

export interface PolicySentence {
  text: string;
  line: number;
  /** False for a heading, a table's header, and the words that lead into a list. These can still be quoted. */
  isObligation: boolean;
  heading: string | undefined;
  /** What it cannot be understood without: the lead into its list, its table's header, or the sentence before. */
  context: string | undefined;
}

const LOOKS_BACK = /^(?:Otherwise|Other|This|It|They|Such|否则|此|该|这|上述|其)|\bthese\b/;
/** In columns. A list of shorter items is a list of words, and makes one obligation with its lead. */
const LONGEST_WORD = 24;

/** Every sentence of a policy, in order. */
export function policySentences(policy: string): PolicySentence[] {
  const sentences: PolicySentence[] = [];
  let heading: string | undefined;
  let lead: Block | undefined;
  let firstUnder: Block | undefined;
  const blocks = withWordListsJoined(blocksOf(policy));
  for (const [index, block] of blocks.entries()) {
    const { kind, text, line } = block;
    if (kind === "heading") heading = text;
    if (lead && !isUnder(block, lead, firstUnder)) lead = undefined;
    const isProse = kind === "paragraph" || kind === "item";
    const parts = isProse ? findSentences(text).map(({ start, end }) => text.slice(start, end)) : [text];
    const leads = kind === "label" || (/[:：]$/.test(text) && isUnder(blocks[index + 1], block));
    for (const [at, part] of parts.entries()) {
      const isObligation = kind !== "heading" && !(leads && at === parts.length - 1);
      const context = lead?.text ?? (LOOKS_BACK.test(part) ? parts[at - 1] : undefined);
      sentences.push({ text: part, line, isObligation, heading, context });
    }
    if (leads) [lead, firstUnder] = [{ ...block, text: parts.at(-1) ?? text }, blocks[index + 1]];
  }
  return sentences;
}

/** Whether a block is in the list or table under `lead`, which starts with `first`. */
function isUnder(block: Block | undefined, lead: Block, first = block): boolean {
  if (lead.kind === "label") return block?.kind === "row";
  if (block?.kind !== "item" || block.marker !== first?.marker) return false;
  return lead.kind !== "item" || block.indent > lead.indent || block.marker !== lead.marker;
}

function withWordListsJoined(blocks: Block[]): Block[] {
  const joined: Block[] = [];
  for (let at = 0; at < blocks.length; at++) {
    const block = blocks[at] as Block;
    let end = at + 1;
    if (/[:：]$/.test(block.text))
      while (isUnder(blocks[end], block, blocks[at + 1]) && isWord(blocks[end] as Block)) end++;
    const words = isUnder(blocks[end], block, blocks[at + 1])
      ? []
      : blocks.slice(at + 1, end).map(({ text }) => text);
    const listed = HAN.test(block.text) ? words.join("、") : ` ${words.join(", ")}`;
    joined.push(words.length > 0 ? { ...block, text: block.text + listed } : block);
    at += words.length;
  }
  return joined;
}

function isWord({ text }: Block): boolean {
  return columnsOf(text) <= LONGEST_WORD && !/[.!?;:。！？；：，]/.test(text);
}
