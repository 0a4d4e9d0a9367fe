import { combined } from "../topic.ts";
import { overview } from "./overview.ts";
import { row } from "./row.ts";
import { rowList } from "./row-list.ts";

/** The words of the report's page, beyond those that every form of the report shares. */
export const PAGE_WORDS = combined(overview, rowList, row);

export type PageWords = typeof PAGE_WORDS.en;
