import type { JudgeUsage } from "../../model/figures/judge.ts";

/** Whether the run should end with the status "finished but incomplete". */
export function isIncomplete(usage: JudgeUsage): boolean {
  return usage.unanswered > 0;
}
