import type { WordList } from "./condition.ts";
import { canonicalJson } from "./json.ts";
import type { TreeNode } from "./walk.ts";

/** The keys whose values are sets: their order and their repeats mean nothing. */
const UNORDERED = new Set(["terms", "except", "units", "names", "same", "rows", "cues"]);

/**
 * A text that is equal for two conditions that test the same thing. It leaves out their layout, the language of
 * their keywords, the order of their terms, and what they give a name to. With `lists`, it holds the terms of
 * each word list in place of the list's name.
 */
export function meaningOf(condition: TreeNode, lists: WordList[] = []): string {
  const byName = new Map(lists.map((list) => [list.name, list]));

  function spell(value: unknown, key = ""): string {
    if (key === "schema" || typeof value !== "object" || value === null) return canonicalJson(value);
    if (Array.isArray(value)) {
      const members = value.map((member) => spell(member));
      return `[${UNORDERED.has(key) ? [...new Set(members)].sort() : members}]`;
    }
    const node = value as TreeNode;
    if (node.kind === "named") return spell(node.part);
    if (node.kind === "let") return `let${spell(node.of)}`;
    const list = node.kind === "list" && byName.get(node.name);
    const fields = Object.entries(list ? { terms: list.terms, except: list.except } : node)
      .filter(
        ([name, field]) =>
          name !== "source" && !(name === "name" && node.kind === "lookup") && field !== undefined,
      )
      .map(([name, field]) => `${name}:${spell(field, name)}`);
    return `{${fields.sort()}}`;
  }
  return spell(condition);
}
