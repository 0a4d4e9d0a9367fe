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
      explore: "Explore",
      teach: "Teach",
      summary: "Summary",
      changes: "Changes",
      review: "Review",
    },
    disconnected:
      "The studio has stopped. Your unsaved text is kept: run rubric studio again, and open the new address.",
    disconnectedWithText: (port: string) =>
      `The studio has stopped, and your latest typing is only in this browser. To get it back, run rubric studio --port ${port} and open the new address, or download it.`,
    download: (name: string) => `Download ${name}`,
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
      explore: "探索",
      teach: "教规则",
      summary: "概览",
      changes: "改动",
      review: "复核",
    },
    disconnected: "工作台已停止。未保存的内容还在：请重新运行 rubric studio，再打开新的地址。",
    disconnectedWithText: (port) =>
      `工作台已停止，你最后输入的内容只在这个浏览器里。要找回它，请运行 rubric studio --port ${port} 再打开新的地址，或者现在下载。`,
    download: (name) => `下载 ${name}`,
  },
);
