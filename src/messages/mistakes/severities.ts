import { translations } from "../topic.ts";

export const SEVERITY_NAMES = translations(
  { error: "error", warning: "warning" },
  { error: "错误", warning: "警告" },
);
