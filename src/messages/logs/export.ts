import { translations } from "../topic.ts";

/** Headers that the CSV export writes and its reader looks for, besides those of the report's tables. */
export const EXPORT_HEADERS = translations(
  { rowData: "Row data", logPrefix: "Log: " },
  { rowData: "行数据", logPrefix: "日志：" },
);
