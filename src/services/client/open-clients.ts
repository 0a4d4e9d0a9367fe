// The model clients that this process has open, for what concerns all of them: Ctrl-C and the progress line.

export interface OpenClient {
  /** Requests that have been sent, and so will be paid for. */
  readonly underWay: number;
  /** Calls that have their answer. */
  readonly answered: number;
  finish(): Promise<void>;
}

export const openClients = new Set<OpenClient>();

let isInterrupted = false;

export function countOverClients(count: "underWay" | "answered"): number {
  return [...openClients].reduce((total, client) => total + client[count], 0);
}

/** Starts no new call, and resolves when those under way are answered. The caller must then end the process. */
export async function interruptCalls(): Promise<void> {
  isInterrupted = true;
  await Promise.all([...openClients].map((client) => client.finish()));
}

/** After an interrupt no outcome is delivered, or the command would go on to report the rest as never asked. */
export function unlessInterrupted<Outcome>(outcome: Outcome): Outcome | Promise<never> {
  return isInterrupted ? new Promise(() => {}) : outcome;
}
