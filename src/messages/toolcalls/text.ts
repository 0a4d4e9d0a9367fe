import { topic } from "../topic.ts";

const quoted = (names: string[]): string[] => names.map((name) => `"${name}"`);

export const privacyMistakes = topic(
  "privacyMistakes",
  {
    unknownKind: "This is not a kind of private data that Rubric knows.",
    writeKind: ({ en }: { en: string[]; zh: string[] }) => `Write one of ${quoted(en).join(", ")}.`,
  },
  {
    unknownKind: "Rubric 不认识这种隐私数据。",
    writeKind: ({ zh }) => `请写 ${quoted(zh).join("、")} 之一。`,
  },
);

export const scriptWarnings = topic(
  "scriptWarnings",
  {
    otherScript: ({ term, found, rowId }: { term: string; found: string; rowId: string }) =>
      `Row ${rowId} has "${found}", which the term "${term}" does not find, because traditional and simplified characters are told apart. To make them alike, add the line \`match any script\` to the rules.`,
  },
  {
    otherScript: ({ term, found, rowId }) =>
      `行 ${rowId} 里有“${found}”，但规则里的“${term}”找不到它，因为繁体字和简体字是分开比较的。要让两者通用，请在规则文件里加一行 \`繁简通用\`（\`match any script\`）。`,
  },
);
