import { whole } from "../phrasing.ts";
import { topic } from "../topic.ts";

type Share = { file: string; count: number; rows: number };

/** Why a run's figures may be about a misreading of the log, and not about the agent. */
export const misreadings = topic(
  "misreadings",
  {
    emptyAnswers: ({ file, count, rows }: Share) =>
      `${file} seems to be misread: ${whole(count)} of its ${whole(rows)} answers are empty. See what was read with \`rubric parse\`. If the answers are in another column, name it as \`answer\` under \`columns:\`.`,
    jsonAnswers: ({ file, count, rows }: Share) =>
      `${file} seems to be misread: ${whole(count)} of its ${whole(rows)} answers are a model's messages in JSON, not what the user saw. See them with \`rubric parse\`, and give the path to the text as \`answer\` under \`columns:\`.`,
    garbled: ({ file }: { file: string }) =>
      `${file} seems to be misread: the rules look for Chinese, and the log as decoded has no readable Chinese. It may mix encodings or have a damaged character. Try --encoding utf-8 or --encoding gbk.`,
    noChinese: ({ file }: { file: string }) =>
      `${file} seems to be misread: the rules look for Chinese, and no query or answer has any. Check that it is the right log, and see what was read with \`rubric parse\`.`,
    gate: "the log seems to be misread",
  },
  {
    emptyAnswers: ({ file, count, rows }) =>
      `${file} 可能读错了：${whole(rows)} 条回答里有 ${whole(count)} 条是空的。请用 \`rubric parse\` 看看读到了什么。如果回答在别的列，请在 \`columns:\` 下用 \`answer\` 指定。`,
    jsonAnswers: ({ file, count, rows }) =>
      `${file} 可能读错了：${whole(rows)} 条回答里有 ${whole(count)} 条是模型消息的 JSON，不是用户看到的文字。请用 \`rubric parse\` 查看，并在 \`columns:\` 下用 \`answer\` 写出文字所在的路径。`,
    garbled: ({ file }) =>
      `${file} 可能读错了：规则查找的是中文，而日志解码后没有可读的中文。文件可能混用了几种编码，或者有损坏的字符。请试试 --encoding utf-8 或 --encoding gbk。`,
    noChinese: ({ file }) =>
      `${file} 可能读错了：规则查找的是中文，而提问和回答里都没有中文。请确认日志没有选错，并用 \`rubric parse\` 看看读到了什么。`,
    gate: "日志可能读错了",
  },
);
