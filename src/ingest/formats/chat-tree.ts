import { isObject, type Json, type JsonObject } from "../../model/json.ts";
import { type Cell, cellAsText, listOf, unpacked } from "../cells.ts";
import { valueAt } from "../columns.ts";
import type { Event } from "../messages/event.ts";
import { eventsOf } from "../messages/events.ts";
import { callOf } from "../split/call.ts";
import { readDialogue } from "./dialogue.ts";
import type { Format } from "./format.ts";

// Chat apps keep a conversation as a tree, with a branch for each edit or regenerated answer.
// The branch that was last on the screen is the one that is read.

/** ChatGPT's `conversations.json`. */
export const chatGpt: Format = {
  name: "ChatGPT",
  recognises: (record) => record.has("current_node") && isObject(unpacked(record.column("mapping"))),
  read(record) {
    const utterances = branchTo(record.column("current_node"), record.column("mapping"), "parent")
      .map((node) => node.message)
      .filter(isObject)
      .map((message) => ({ record, events: chatGptEvents(message), time: message.create_time }));
    return [{ ...readDialogue(utterances), record, id: record.field("session_id") ?? record.field("id") }];
  },
};

export const openWebUi: Format = {
  name: "Open WebUI",
  ignores: ["messages"],
  recognises: (record) => record.has("chat") && typeof record.column("chat.history.currentId") === "string",
  read(record) {
    const history = record.column("chat.history");
    const utterances = branchTo(valueAt(history, "currentId"), valueAt(history, "messages"), "parentId").map(
      (message, at) => ({ record, events: eventsOf([message], at), time: message.timestamp }),
    );
    return [{ ...readDialogue(utterances), record }];
  },
};

/** The nodes from the root down to this one. */
function branchTo(leaf: Cell, tree: Cell, parentKey: string): JsonObject[] {
  const nodes = unpacked(tree);
  const branch = new Set<JsonObject>();
  const nodeOf = (id: Cell): Cell =>
    isObject(nodes) && typeof id === "string" && Object.hasOwn(nodes, id) ? nodes[id] : undefined;
  for (let node = nodeOf(leaf); isObject(node) && !branch.has(node); node = nodeOf(node[parentKey]))
    branch.add(node);
  return [...branch].reverse();
}

function chatGptEvents(message: JsonObject): Event[] {
  const at = (path: string): Cell => valueAt(message, path);
  const [role, type, recipient] = ["author.role", "content.content_type", "recipient"].map((path) =>
    cellAsText(at(path)),
  );
  const isWords = (part: Json): boolean => typeof part === "string";
  const text =
    listOf(at("content.parts")).filter(isWords).join("\n") ||
    cellAsText(at("content.text") ?? at("content.result"));
  if (role === "tool") return [{ kind: "result", result: text, name: at("author.name") }];
  if (role === "system") return text ? [{ kind: "system", text }] : [];
  if (at("metadata.is_visually_hidden_from_conversation") === true || type?.endsWith("_context")) return [];
  if (role === "user") return [{ kind: "user", text }];
  if (type === "thoughts")
    return [{ kind: "thinking", text: listOf(at("content.thoughts.content")).join("\n\n") }];
  const isThinking = at("channel") === "analysis" || at("metadata.is_thinking_preamble_message") === true;
  if (!recipient || recipient === "all") return [{ kind: isThinking ? "thinking" : "answer", text }];
  // A message to a tool is JSON, or else code or a search as plain text.
  const written = unpacked(text);
  return [{ kind: "call", call: callOf(recipient, isObject(written) ? written : { input: text }) }];
}
