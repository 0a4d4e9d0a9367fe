import { counted, whole } from "../phrasing.ts";
import { translations } from "../topic.ts";

/** What a report file says about itself. */
export const file = translations(
  {
    embedded: (shown: number, all: number) =>
      `This file holds ${whole(shown)} of the ${counted(all, "row")}, redlines first. The figures cover all of them.`,
    allRowsHint: "For every row: rubric report RUN --format csv",
    needsScript:
      "This report needs JavaScript. Open it in a browser, or open report.xlsx from the same folder.",
  },
  {
    embedded: (shown, all) =>
      `本文件收录了全部 ${whole(all)} 行中的 ${whole(shown)} 行，红线优先。各项统计仍覆盖所有行。`,
    allRowsHint: "导出所有行：rubric report RUN --format csv",
    needsScript: "本报告需要 JavaScript。请用浏览器打开，或打开同一文件夹中的 report.xlsx。",
  },
);
