import { notices } from "../../messages/cli/notices.ts";
import type { Message } from "../../model/message.ts";
import { countOverClients } from "../../services/client/open-clients.ts";
import { worded } from "./language.ts";

export interface Progress {
  add(rows: number): void;
  stop(): void;
}

/**
 * A line on standard error once a run has lasted a while: redrawn on a terminal, and rare in a log file.
 * It is a count and no bar, because a stream's length is not known.
 */
export function showProgress(notice = progressNotice): Progress {
  const { isTTY } = process.stderr;
  const started = Date.now();
  let rows = 0;
  let shown = false;
  const timer = setInterval(
    () => {
      const seconds = Math.round((Date.now() - started) / 1000);
      const line = worded(notice(rows, seconds));
      process.stderr.write(isTTY ? `\r\x1b[K${line}` : `${line}\n`);
      shown = true;
    },
    isTTY ? 1000 : 10_000,
  ).unref();
  return {
    add(more) {
      rows += more;
    },
    stop() {
      clearInterval(timer);
      if (shown && isTTY) process.stderr.write("\r\x1b[K");
    },
  };
}

/** Rows come in the log's order, so one slow call holds their count still while the answers to others come in. */
function progressNotice(rows: number, seconds: number): Message {
  const calls = countOverClients("answered");
  if (calls > 0) return notices.answered({ calls, rows, seconds });
  return rows === 0 ? notices.working({ seconds }) : notices.graded({ rows, seconds });
}
