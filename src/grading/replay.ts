import { hash } from "node:crypto";
import { caseLine } from "../ingest/formats/cases.ts";
import { joinedAnswer } from "../ingest/messages/turns.ts";
import { createSplitter } from "../ingest/split/split.ts";
import { say } from "../messages/say.ts";
import type { Json } from "../model/json.ts";
import type { Wording } from "../model/message.ts";
import type { Row, Turn } from "../model/row.ts";
import type { Tool } from "../model/tool.ts";
import type { Settings } from "../project/settings/schema.ts";
import type { Agent } from "../services/agent/agent.ts";
import { requestFor } from "../services/agent/recorded-messages.ts";
import { type Replayed, replayTurn } from "../services/agent/replay-turn.ts";
import type { ReplayJournal } from "../store/replay-journal.ts";
import { isBlank } from "../text/fold.ts";
import { toolsOf } from "../toolcalls/definitions.ts";

export interface ReplayOptions {
  agent: Agent;
  settings: Settings;
  journal: ReplayJournal;
  /** In place of each case's own. */
  tools: Tool[] | undefined;
  system: string | undefined;
}

export interface ReplayedCase {
  rowId: string;
  /** Its line of the new log. */
  line: string;
  /** Its answer came from the journal. */
  resumed: boolean;
  endedAtCall: boolean;
  failure?: Wording;
}

/** Gives the function that puts one case to the agent. */
export function createReplay({
  agent,
  settings,
  journal,
  ...changed
}: ReplayOptions): (turn: Turn) => Promise<ReplayedCase> {
  const split = createSplitter(settings.output);
  const { base_url, model, command, extra_body } = settings.agent ?? {};

  return async (turn) => {
    const asked = withoutAnswer(turn.row);
    if (changed.system !== undefined) asked.system = changed.system;
    if (changed.tools) asked.tools = changed.tools as unknown as Json;
    const tools = toolsOf({ ...asked, tools: asked.tools ?? asked.rulesetTools }, null);
    const request = requestFor({ ...turn, row: asked }, tools);
    const recorded = split(turn.row).calls;
    const key = hash(
      "sha256",
      JSON.stringify([base_url, model, command, extra_body, asked.rowId, request, recorded]),
    );
    const kept = journal.get(key);
    const outcome = kept ?? (await replayTurn(agent, request, recorded ?? []));
    const done = (row: Row): Omit<ReplayedCase, "endedAtCall"> => ({
      rowId: row.rowId,
      line: caseLine({ ...turn, row }),
      resumed: kept !== undefined,
    });
    if ("failure" in outcome) {
      const agentFailure = say(outcome.failure, settings.language);
      return {
        ...done({ ...asked, error: true, agentFailure }),
        endedAtCall: false,
        failure: outcome.failure,
      };
    }
    if (!kept) journal.add(key, outcome);
    const showsCalls = turn.row.calls !== undefined || tools !== null || outcome.calls.length > 0;
    return { ...done(withAnswer(asked, outcome, showsCalls)), endedAtCall: outcome.endedAtCall };
  };
}

/** What was asked and what came with it, and nothing that the earlier agent said or did, or that replied to it. */
function withoutAnswer(row: Row): Row {
  const {
    closingQuery,
    messageStarts,
    thinking,
    questions,
    calls,
    steps,
    unread,
    truncated,
    error,
    agentFailure,
    ...asked
  } = row;
  return { ...asked, answer: "" };
}

/** A log without tools or calls cannot show that none was made, and neither can its replay. */
function withAnswer(asked: Row, { steps, calls, thinking }: Replayed, showsCalls: boolean): Row {
  const texts = steps.map(({ text }) => text).filter((text) => !isBlank(text));
  return {
    ...asked,
    ...joinedAnswer(texts),
    steps,
    ...(thinking && { thinking }),
    ...(showsCalls && { calls }),
  };
}
