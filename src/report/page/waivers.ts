import { useRef } from "preact/hooks";
import type { Waiver } from "../../model/waiver.ts";
import { WAIVERS_FILE, waiversCsv } from "../../store/waivers/format.ts";
import type { PageData } from "../page-data.ts";
import { download } from "./download.ts";

/** A page cannot add to a file, so each new waiver saves a whole table: the run's own, and those made here. */
export function useWaiverDownload({ report }: PageData): (waiver: Waiver) => void {
  const waivers = useRef<Waiver[]>(report.waivers ?? []);
  return (waiver) => {
    waivers.current = [...waivers.current, waiver];
    download(WAIVERS_FILE, waiversCsv(waivers.current), "text/csv");
  };
}
