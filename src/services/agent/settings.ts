import * as z from "zod";
import { forSchema } from "../../messages/project/settings.ts";
import { caseMessages } from "../../messages/store/cases.ts";
import { serverSettings } from "../client/settings.ts";

/** The `agent:` section of the settings: an OpenAI-compatible server, or a command. */
export const agentSettings = serverSettings
  // An answer from another model would say nothing of the agent.
  .omit({ fallback_model: true, fallback_prices: true })
  .partial({ base_url: true, model: true })
  .extend({
    /** A line for the shell, or a program and its arguments. */
    command: z.union([z.string().min(1), z.array(z.string()).min(1)]).optional(),
  })
  .refine(({ command, base_url, model }) => (command ? !base_url : base_url && model), {
    error: forSchema(caseMessages.agentSettings()),
  });

export type AgentSettings = z.infer<typeof agentSettings>;
