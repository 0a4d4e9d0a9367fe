import type { Clause, Part, Source } from "../../model/ruleset.ts";
import { isBlank } from "../../text/fold.ts";
import { stringValue } from "../parse/literals.ts";
import type { Line, SourceNode } from "../parse/syntax.ts";
import { wordOf } from "../parse/tokens.ts";
import { type Context, complain } from "./context.ts";

export function checkClause(line: Line & { kind: "judge" }, context: Context): Clause {
  const clause: Clause = {
    mark: wordOf(line.mark) === "internal" ? "internal" : "visible",
    part: wordOf(line.part) as Part,
    never: line.never,
    text: stringValue(line.text),
    sources: line.sources.map((source) => checkSource(source, context)),
  };
  if (!line.mark) {
    complain(context, line.part, {
      code: "no-mark",
      message: "A judge clause must say whether it is `visible` or `internal`.",
      fix: `Write \`judge visible ${clause.part}\` if what the user saw settles it, or \`judge internal ${clause.part}\` with \`using\` if it is about what happened behind the scenes.`,
      replacement: `visible ${clause.part}`,
    });
  }
  if (isBlank(clause.text)) {
    const fix = "Write the statement that must be true.";
    complain(context, line.text, {
      code: "empty-term",
      message: "The judge is given nothing to decide.",
      fix,
    });
  }
  if (clause.mark === "internal" && clause.sources.length === 0) {
    complain(context, line.mark ?? line.part, {
      code: "never-applies",
      message: "An internal clause without `using` is always NOT_APPLICABLE.",
      fix: 'Say where the log shows it: `using column "NAME"`, `using calls` or `using reference`.',
      warning: true,
    });
  }
  return clause;
}

function checkSource({ kind, name }: SourceNode, context: Context): Source {
  if (kind !== "column" && kind !== "file") return { kind };
  const written = name ? stringValue(name) : "";
  if (kind === "column" && name && isBlank(written)) {
    const fix = "Write its header between the quotes.";
    complain(context, name, { code: "misfit", message: "This column has no name.", fix });
  }
  if (kind === "column") return { kind, name: written };
  const text = (name && context.files.named(name, context.source)?.text) ?? "";
  // Line ends differ from one checkout to another, and must not change the hash or what the judge is sent.
  return { kind, name: written, text: text.replace(/\r\n?/g, "\n") };
}
