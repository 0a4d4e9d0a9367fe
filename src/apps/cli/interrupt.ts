import { notices } from "../../messages/cli/notices.ts";
import { countOverClients, interruptCalls } from "../../services/client/open-clients.ts";
import { tell } from "./output.ts";

const INTERRUPTED = 130;

/**
 * The first Ctrl-C waits for the answers that are already being paid for, and a second does not.
 * Leaving through `exit` lets a half-written run folder be cleared away.
 */
export function leaveOnInterrupt(): void {
  let firstAt: number | undefined;
  process.on("SIGINT", () => {
    const calls = countOverClients("underWay");
    if (calls === 0) process.exit(INTERRUPTED);
    if (firstAt !== undefined) {
      // Under npm or npx, one press arrives twice: from the terminal, and passed on by them.
      if (performance.now() - firstAt > 200) process.exit(INTERRUPTED);
      return;
    }
    firstAt = performance.now();
    if (process.stderr.isTTY) process.stderr.write("\n");
    tell(notices.stopping({ calls }));
    void interruptCalls().then(() => process.exit(INTERRUPTED));
  });
}
