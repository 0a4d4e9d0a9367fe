import { translations } from "../topic.ts";

/** Tabs and buttons that the whole page uses. */
export const frame = translations(
  {
    locale: "en",
    otherLanguage: "中文",
    close: "Close",
    cancel: "Cancel",
    more: "Show more",
    halves: { editor: "Rules", results: "Results" },
    tabs: {
      rows: "Rows",
      teach: "Teach",
      summary: "Summary",
      changes: "Changes",
      review: "Review",
      history: "History",
    },
    disconnected:
      "The studio has stopped. Your unsaved text is kept in this browser: run rubric studio again, and open the new address.",
  },
  {
    locale: "zh-CN",
    otherLanguage: "English",
    close: "关闭",
    cancel: "取消",
    more: "显示更多",
    halves: { editor: "规则", results: "结果" },
    tabs: {
      rows: "明细",
      teach: "教规则",
      summary: "概览",
      changes: "改动",
      review: "复核",
      history: "历史",
    },
    disconnected: "工作台已停止。未保存的内容仍在这个浏览器里：请重新运行 rubric studio，再打开新的地址。",
  },
);
