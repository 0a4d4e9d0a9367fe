// The language service that the language server and the studio share. It is pure, and works in offsets.

export { type Loaded as Analysis, loadRuleset as analyse } from "../load.ts";
export { type Completion, completionsAt, type Seen } from "./completion.ts";
export { hoverAt } from "./hover.ts";
export { definitionAt, namesIn, outlineOf } from "./navigation.ts";
