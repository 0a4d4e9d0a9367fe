import { execFile } from "node:child_process";
import { quoted } from "../../ingest/report.ts";
import { caseMessages } from "../../messages/store/cases.ts";
import { isObject, type Json } from "../../model/json.ts";
import { parseJson } from "../../text/parse-json.ts";
import { excerpt } from "../../text/printable.ts";
import type { AgentReply, AgentRequest } from "./agent.ts";

const LONGEST_OUTPUT = 16 * 2 ** 20;

/** Runs the command once. The request goes to its standard input, so no logged text is ever part of a command line. */
export function askCommand(
  command: string | string[],
  request: AgentRequest,
  { folder, seconds }: { folder: string; seconds: number },
): Promise<AgentReply> {
  const [program = "", ...args] = [command].flat();
  const options = {
    cwd: folder,
    shell: typeof command === "string",
    timeout: Math.ceil(seconds * 1000),
    killSignal: "SIGKILL",
    maxBuffer: LONGEST_OUTPUT,
  } as const;
  return new Promise((resolve) => {
    const child = execFile(program, args, options, (error, stdout, stderr) => {
      if (!error) resolve(replyIn(stdout));
      else if (error.killed) resolve({ failure: caseMessages.commandTimedOut({ seconds }) });
      else
        resolve({
          failure: caseMessages.commandFailed({ detail: lastLine(stderr) || lastLine(error.message) }),
        });
    });
    // A command that reads no input may be gone before it is written.
    child.stdin?.on("error", () => {}).end(`${JSON.stringify(request)}\n`);
  });
}

function lastLine(text: string): string {
  return excerpt(text.trim().split("\n").at(-1) ?? "", 300);
}

/** An assistant's message, or a whole chat completion that holds one. */
function replyIn(printed: string): AgentReply {
  const value = parseJson(printed);
  const choice: Json | undefined = isObject(value) && Array.isArray(value.choices) ? value.choices[0] : value;
  const message = isObject(choice) && isObject(choice.message) ? choice.message : choice;
  if (isObject(message) && !message.error) {
    const content = message.content ?? message.answer;
    if (typeof content === "string") return { content, message };
    if (Array.isArray(message.tool_calls)) return { content: "", message };
  }
  return { failure: caseMessages.notAMessage({ printed: quoted(printed) }) };
}
