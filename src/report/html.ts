import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { WORDS } from "../messages/report/words.ts";
import type { Language } from "../model/language.ts";
import { packagePath } from "../package.ts";
import { escapeMarkup } from "./markup.ts";
import { type PageData, scriptJson } from "./page-data.ts";

const ITEMS_AT_ONCE = 100;

export function renderHtml({ rows, turns, ...data }: PageData): Generator<string> {
  return renderPage("report", data.report.ruleset.name, data, { rows, turns });
}

/**
 * A page as one file, in pieces. Its policy lets only its own script run, and lets it load nothing.
 * `lists` are the long fields of its data.
 */
export function* renderPage(
  name: "report" | "trend" | "explore",
  title: string,
  data: { language: Language },
  lists: Record<string, unknown[]>,
): Generator<string> {
  const script = readFileSync(packagePath(`dist/pages/${name}.js`), "utf8");
  const style = readFileSync(packagePath(`dist/pages/${name}.css`), "utf8");
  const hash = createHash("sha256").update(script).digest("base64");
  const words = WORDS[data.language];
  yield `<!doctype html>
<html lang="${words.locale}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'sha256-${hash}'; style-src 'unsafe-inline'">
<title>${escapeMarkup(title)} · Rubric</title>
<style>${style}</style>
</head>
<body>
<div id="report"></div>
<noscript>${escapeMarkup(words.needsScript)}</noscript>
<script id="data" type="application/json">${scriptJson(data).slice(0, -1)}`;
  for (const [field, items] of Object.entries(lists)) yield* listPieces(field, items);
  yield `}</script>
<script>${script}</script>
</body>
</html>
`;
}

/** A further field of a JSON object. As one string, and with its copies, a full page would take 100 MB. */
function* listPieces(name: string, items: unknown[]): Generator<string> {
  yield `,"${name}":[`;
  for (let at = 0; at < items.length; at += ITEMS_AT_ONCE) {
    yield `${at > 0 ? "," : ""}${scriptJson(items.slice(at, at + ITEMS_AT_ONCE)).slice(1, -1)}`;
  }
  yield "]";
}
