import { quoted } from "../../ingest/report.ts";
import { waiverMessages } from "../../messages/store/waivers.ts";
import type { Message, Wording } from "../../model/message.ts";
import type { Row } from "../../model/row.ts";
import type { Rule } from "../../model/ruleset.ts";
import type { Waiver, WaiverUse } from "../../model/waiver.ts";
import { writtenTime } from "../../text/time-zone.ts";
import { rowFingerprint } from "../labels/fingerprint.ts";
import { validateWaiver, waiverLines } from "./file.ts";

const WARNINGS_SHOWN = 20;

/** The waivers of a run, and what became of each. */
export class Waivers {
  readonly uses: WaiverUse[] = [];
  #rules = new Map<string, Rule>();
  readonly #problems: Message[] = [];
  /** Those that have not expired, by rule and row ID. One for any row has an empty ID. */
  readonly #inForce = new Map<string, WaiverUse[]>();

  /** A line that is unclear is reported and never applied. `timezone` decides which day it is. */
  static async read(paths: string[], rules: Rule[], timezone: string | undefined): Promise<Waivers> {
    const waivers = new Waivers();
    waivers.#rules = new Map(rules.map((rule) => [rule.id, rule]));
    const today = writtenTime(Date.now(), timezone).slice(0, 10);
    const reject = (place: string, why: Wording): void =>
      void waivers.#problems.push(waiverMessages.notUsed({ place, why }));
    for (const path of paths) {
      for await (const { place, cells } of waiverLines(path, reject)) {
        const waiver = validateWaiver(cells, rules);
        if ("problem" in waiver) reject(place, waiver.problem);
        else waivers.#add(waiver, place, today);
      }
    }
    return waivers;
  }

  #add(waiver: Waiver, place: string, today: string): void {
    const state = waiver.until !== "" && waiver.until < today ? "expired" : "unused";
    const use: WaiverUse = { ...waiver, place, state, rows: 0 };
    this.uses.push(use);
    const key = `${waiver.rule} ${waiver.rowId}`;
    if (state !== "expired") this.#inForce.set(key, [...(this.#inForce.get(key) ?? []), use]);
  }

  /** The waivers that may cover this rule's failure on this row. One for the row's earlier text has lapsed. */
  candidates(rule: string, row: Row): WaiverUse[] {
    const forRow = (this.#inForce.get(`${rule} ${row.rowId}`) ?? []).filter((use) => {
      const holds =
        use.rowFingerprint === "" || use.rowFingerprint === rowFingerprint(row, this.#rules.get(rule));
      if (!holds) use.state = "lapsed";
      return holds;
    });
    return [...forRow, ...(this.#inForce.get(`${rule} `) ?? [])];
  }

  markUsed(use: WaiverUse, row: Row): void {
    use.state = "used";
    use.rows++;
    if (use.phrase !== "" || use.rowFingerprint !== "") return;
    const fingerprint = rowFingerprint(row, this.#rules.get(use.rule));
    this.#problems.push(waiverMessages.untied({ place: use.place, rowId: quoted(row.rowId), fingerprint }));
  }

  /** Ask after the last row. In a sample, a waiver that is unused may be for a row that was not drawn. */
  warnings({ isSample }: { isSample: boolean }): Message[] {
    const idle = this.uses.flatMap(({ state, place, rule, until, rowId }) => {
      if (state === "expired") return waiverMessages.expired({ place, rule, until });
      if (state === "lapsed") return waiverMessages.lapsed({ place, rule, rowId: quoted(rowId) });
      return state === "unused" && !isSample ? waiverMessages.unused({ place, rule }) : [];
    });
    const all = [...this.#problems, ...idle];
    const count = all.length - WARNINGS_SHOWN;
    return count > 0 ? [...all.slice(0, WARNINGS_SHOWN), waiverMessages.more({ count })] : all;
  }
}
