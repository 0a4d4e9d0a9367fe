import { topic } from "./topic.ts";

/** Ways to put messages together, and sentences that many topics need. */
export const general = topic(
  "general",
  {
    at: ({ place, message }: { place: string; message: string }) => `${place}: ${message}`,
    sentences: ({ parts }: { parts: string[] }) => parts.join(" "),
    lines: ({ parts }: { parts: string[] }) => parts.join("\n"),
    paragraphs: ({ parts }: { parts: string[] }) => parts.join("\n\n"),
    didYouMean: ({ meant }: { meant: string }) => `Did you mean \`${meant}\`?`,
  },
  {
    at: ({ place, message }) => `${place}: ${message}`,
    sentences: ({ parts }) => parts.join(""),
    lines: ({ parts }) => parts.join("\n"),
    paragraphs: ({ parts }) => parts.join("\n\n"),
    didYouMean: ({ meant }) => `是不是想写 \`${meant}\`？`,
  },
);
