import type { JsonObject } from "../../model/json.ts";
import type { Language } from "../../model/language.ts";
import type { Warn, Wording } from "../../model/message.ts";
import { reasonFor } from "../client/advice.ts";
import { ModelClient } from "../client/client.ts";
import type { ChatReply } from "../client/completion.ts";
import { askCommand } from "./command.ts";
import type { AgentSettings } from "./settings.ts";

/** A conversation so far and the tools on offer, in OpenAI's form. */
export interface AgentRequest {
  messages: JsonObject[];
  tools?: JsonObject[];
}

export type AgentReply = ChatReply | { failure: Wording };

export interface Agent {
  /** Gives the agent's next message. It never rejects for a failure of the agent. */
  ask(request: AgentRequest): Promise<AgentReply>;
  close(): Promise<void>;
}

/** A command runs in `folder`, which is that of the settings. */
export function openAgent(
  settings: AgentSettings,
  { folder, language, warn }: { folder: string; language: Language; warn: Warn },
): Agent {
  const { command, base_url = "", model = "", timeout_seconds: seconds } = settings;
  if (command)
    return { ask: (request) => askCommand(command, request, { folder, seconds }), async close() {} };

  const client = new ModelClient({ ...settings, base_url, model }, { section: "agent", language, warn });
  return {
    async ask({ messages, tools }) {
      const outcome = await client.chat({ messages, fields: tools && { tools } });
      return "value" in outcome ? outcome.value : { failure: reasonFor(outcome, "agent") };
    },
    close: () => client.close(),
  };
}
