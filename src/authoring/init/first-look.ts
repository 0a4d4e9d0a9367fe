import { initMessages } from "../../messages/authoring/init.ts";
import { whole } from "../../messages/phrasing.ts";
import type { Language } from "../../model/language.ts";
import type { Message } from "../../model/message.ts";
import type { SplitTurn } from "../../model/split-turn.ts";
import { excerpt } from "../../text/printable.ts";
import type { RowGroup } from "../explore/exploration.ts";
import { Explorer } from "../explore/explorer.ts";

/** Fewer rows are quicker to read than to have summed up. */
const FEWEST_ROWS = 30;
const MOST_LISTED = 4;

/** A few lines of what `explore` would show. */
export async function firstLook(turns: SplitTurn[], language: Language): Promise<Message[]> {
  if (turns.length < FEWEST_ROWS) return [];
  const explorer = new Explorer({ language, keywords: language });
  for (const turn of turns) explorer.add(turn);
  const { topics, sayings, oddities } = await explorer.explore();
  const listed = (groups: RowGroup[]): string[] =>
    groups.slice(0, MOST_LISTED).map(({ name, size }) => `${excerpt(name, 40)} ×${whole(size)}`);
  const asked = listed(topics.filter(({ intent }) => intent));
  const noticed = listed([...oddities, ...sayings.filter(({ kind }) => kind !== "canned")]);
  if (asked.length + noticed.length === 0) return [];
  return [
    initMessages.firstLook({ rows: turns.length }),
    ...(asked.length > 0 ? [initMessages.asked({ names: asked })] : []),
    ...(noticed.length > 0 ? [initMessages.noticed({ names: noticed })] : []),
  ];
}
