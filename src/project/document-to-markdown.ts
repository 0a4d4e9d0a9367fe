// A program: a Word document comes in on standard input, and its text goes out as Markdown, with only its
// headings, lists and tables marked. Tracked changes are read as accepted.

import { buffer } from "node:stream/consumers";
import mammoth from "mammoth";

/** An element of the tree that mammoth reads. */
interface Element {
  type: string;
  value?: string;
  children?: Element[];
  styleName?: string | null;
  numbering?: { level: string } | null;
}

function elementText({ type, value, children = [] }: Element): string {
  if (type === "break") return "\n";
  if (type === "tab") return " ";
  return type === "text" ? (value ?? "") : children.map(elementText).join(type === "tableCell" ? " " : "");
}

function markdownOf(element: Element): string {
  const { type, children = [], styleName, numbering } = element;
  if (type === "table") {
    // A table of one column is a frame around text.
    if (children.every((row) => row.children?.length === 1))
      return children.flatMap((row) => row.children?.[0]?.children?.map(markdownOf) ?? []).join("\n\n");
    const rows = children.map(
      (row) => `| ${row.children?.map(elementText).join(" | ").replaceAll("\n", " ")} |`,
    );
    return rows.toSpliced(1, 0, ...(rows.length > 1 ? ["| --- |"] : [])).join("\n");
  }
  if (/^toc /i.test(styleName ?? "")) return "";
  if (/^(?:heading|title|subtitle|标题)/i.test(styleName ?? "")) return `# ${elementText(element)}`;
  return (numbering ? `${"  ".repeat(Number(numbering.level) || 0)}- ` : "") + elementText(element);
}

await mammoth.convertToHtml(
  { buffer: await buffer(process.stdin) },
  {
    transformDocument(document: Element): Element {
      process.stdout.write(`${document.children?.map(markdownOf).filter(Boolean).join("\n\n")}\n`);
      return { ...document, children: [] };
    },
  },
);
