import { topic } from "../topic.ts";

type Folder = { dir: string };

const NEW_FOLDER = "Give --out the name of a new folder.";
const MOVE_IT = "Move it elsewhere, or give --out the name of a new folder.";
const NEW_FOLDER_ZH = "请给 --out 换一个新文件夹的名字。";
const MOVE_IT_ZH = "请把它移到别处，或给 --out 换一个新文件夹的名字。";

/** Why a run's folder cannot be read or written. */
export const runFolders = topic(
  "runFolders",
  {
    noManifest: ({ dir }: Folder) =>
      `${dir} is not a run's folder: it has no run.json. Make one with \`rubric run RULES LOG --out DIR\`.`,
    foreignManifest: ({ dir }: Folder) =>
      `${dir} is not a run's folder: its run.json was not written by Rubric.`,
    newerFormat: ({ dir, format, known }: Folder & { format: number; known: number }) =>
      `${dir} was written by a newer Rubric (run format ${format}; this one reads ${known}). Upgrade Rubric to open it.`,
    damaged: ({ place, why }: { place: string; why: string }) =>
      `${place} is missing or damaged: ${why}. Restore it, or make the run again in a new folder.`,
    noSuchFile: "there is no such file",
    notJson: "it is not JSON",
    noRules: "it lists no rules",
    notASummary: "it is not a run's summary",
    outOfStep: "it does not go with that line of rows.jsonl",
    rowCount: ({ count, expected }: { count: number; expected: number }) =>
      `it has ${count} rows where the run had ${expected}`,

    unnamed: "--out needs the name of a folder.",
    brokenLink: ({ dir }: Folder) => `${dir} is a link that leads nowhere. ${NEW_FOLDER}`,
    isFile: ({ dir }: Folder) => `${dir} is a file, not a folder. ${NEW_FOLDER}`,
    notEmpty: ({ dir }: Folder) =>
      `${dir} is not empty and is not a run's folder, so it is not overwritten. ${NEW_FOLDER}`,
    inUse: ({ dir, inside }: Folder & { inside: string }) =>
      `${dir} is the working folder or a mounted one, and a run replaces its folder whole. Name a folder inside it, such as ${inside}.`,
    foreignFile: ({ dir, name }: Folder & { name: string }) =>
      `${dir} holds ${name}, which no run wrote and a new run would delete. ${MOVE_IT}`,
    editedReview: ({ dir }: Folder) =>
      `${dir} holds a review.csv that has been edited, which a new run would delete. ${MOVE_IT}`,
    savedElsewhere: ({ why, spare }: { why: string; spare: string }) =>
      `${why}\nThis run was saved as ${spare} instead.`,
    couldNotWrite: ({ path, why }: { path: string; why: string }) => `Could not write ${path}: ${why}`,
  },
  {
    noManifest: ({ dir }) =>
      `${dir} 不是运行结果文件夹：里面没有 run.json。可以用 \`rubric run 规则文件 日志 --out 文件夹\` 生成。`,
    foreignManifest: ({ dir }) => `${dir} 不是运行结果文件夹：里面的 run.json 不是 Rubric 写的。`,
    newerFormat: ({ dir, format, known }) =>
      `${dir} 是更新版本的 Rubric 写的（格式 ${format}，当前版本只能读到 ${known}）。请升级 Rubric。`,
    damaged: ({ place, why }) => `${place} 缺失或已损坏：${why}。请恢复这个文件，或换一个文件夹重新运行。`,
    noSuchFile: "找不到这个文件",
    notJson: "它不是 JSON",
    noRules: "里面没有规则",
    notASummary: "它不是一次运行的汇总",
    outOfStep: "它与 rows.jsonl 的同一行对不上",
    rowCount: ({ count, expected }) => `里面有 ${count} 行，而这次运行应有 ${expected} 行`,

    unnamed: "--out 后面要写文件夹的名字。",
    brokenLink: ({ dir }) => `${dir} 是一个已失效的链接。${NEW_FOLDER_ZH}`,
    isFile: ({ dir }) => `${dir} 是文件，不是文件夹。${NEW_FOLDER_ZH}`,
    notEmpty: ({ dir }) => `${dir} 里已有内容，又不是运行结果文件夹，所以不会覆盖它。${NEW_FOLDER_ZH}`,
    inUse: ({ dir, inside }) =>
      `${dir} 是当前工作目录或挂载点，而每次运行会整个替换结果文件夹。请指定它下面的文件夹，例如 ${inside}。`,
    foreignFile: ({ dir, name }) => `${dir} 里的 ${name} 不是运行生成的，再次运行会删掉它。${MOVE_IT_ZH}`,
    editedReview: ({ dir }) => `${dir} 里的 review.csv 有人改过，再次运行会删掉它。${MOVE_IT_ZH}`,
    savedElsewhere: ({ why, spare }) => `${why}\n本次运行的结果已改存到 ${spare}。`,
    couldNotWrite: ({ path, why }) => `无法写入 ${path}：${why}`,
  },
);
