import type { Words } from "../messages/report/words.ts";
import type { CleanConversations } from "../model/figures/conversations.ts";
import type { Report } from "../model/report.ts";
import { percent } from "./numbers.ts";

/** The figure where it tells more than the share of rows does, which is where some conversation has several. */
export function cleanToShow({
  cleanConversations,
  rows,
  starter,
}: Report): (CleanConversations & { all: number }) | undefined {
  if (!cleanConversations || starter) return undefined;
  const all = cleanConversations.clean + cleanConversations.failing + cleanConversations.undecided;
  return all < rows ? { ...cleanConversations, all } : undefined;
}

/** Empty where there is nothing to show. */
export function cleanSentence(report: Report, { conversation, list }: Words): string {
  const figure = cleanToShow(report);
  if (!figure) return "";
  const { rate, clean, all, undecided } = figure;
  return list([
    conversation.share(percent(rate), clean, all),
    ...(undecided > 0 ? [conversation.undecided(undecided)] : []),
  ]);
}
