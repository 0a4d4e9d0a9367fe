import { topic } from "../topic.ts";

/** Earlier versions that cannot be read from git. */
export const gitErrors = topic(
  "gitErrors",
  {
    // Not "git add .", which would commit the logs too.
    commitFirst: 'Add the files to keep with git add FILE…, then run: git commit -m "First version"',
    fileAt: ({ revision, path, problem }: { revision: string; path: string; problem: string }) =>
      `At ${revision}, the file ${path} ${problem}.`,
    noGit: ({ revision }: { revision: string }) =>
      `There is no file "${revision}", and reading a revision needs git, which could not be run.`,
    noRepository: ({ revision, folder, next }: { revision: string; folder: string; next: string }) =>
      `There is no file "${revision}", and ${folder} is not in a git repository.\nTo start one, run there: git init. ${next}`,
    cannotOpen: ({ revision, folder, complaint }: { revision: string; folder: string; complaint: string }) =>
      `There is no file "${revision}", and git cannot open the repository of ${folder}:\n${complaint}`,
    unknown: ({ revision }: { revision: string }) => `"${revision}" is neither a file nor a git revision.`,
    noCommit: ({ next }: { next: string }) => `The repository has no commit yet.\n${next}`,
    shallow: "This clone has only part of the history: fetch the rest, with its branches.",
    cannotRead: ({ path, detail }: { path: string; detail: string }) =>
      `Cannot read ${path} from git: ${detail}`,
    earlierMistakes: ({ against }: { against: string }) =>
      `The earlier rules (${against}) have mistakes, so there is nothing to compare with:`,
    notCommitted: ({ path, revision }: { path: string; revision: string }) =>
      `The file ${path} is not in git at ${revision}, so the earlier rules are not whole.\nCommit it first, or name a copy of the earlier rule file with --against.`,
    absentAt: ({ path, revision }: { path: string; revision: string }) =>
      `${path} did not exist at ${revision}.`,
    placeAt: ({ path, revision }: { path: string; revision: string }) => `${path} at ${revision}`,
  },
  {
    commitFirst: '请用 git add 文件名… 加入要保存的文件，再运行：git commit -m "第一版"',
    fileAt: ({ revision, path, problem }) => `在版本 ${revision} 中，文件 ${path} ${problem}。`,
    noGit: ({ revision }) =>
      `没有名为“${revision}”的文件；如果它是一个版本，则需要 git 来读取，但 git 无法运行。`,
    noRepository: ({ revision, folder, next }) =>
      `没有名为“${revision}”的文件，${folder} 也不在 git 仓库中。\n如需新建仓库，请在该文件夹运行 git init。${next}`,
    cannotOpen: ({ revision, folder, complaint }) =>
      `没有名为“${revision}”的文件，git 也打不开 ${folder} 所在的仓库：\n${complaint}`,
    unknown: ({ revision }) => `“${revision}”既不是文件，也不是 git 版本。`,
    noCommit: ({ next }) => `仓库里还没有任何提交。\n${next}`,
    shallow: "这个克隆只有部分历史：请取回其余的历史和分支。",
    cannotRead: ({ path, detail }) => `无法从 git 读取 ${path}：${detail}`,
    earlierMistakes: ({ against }) => `之前的规则（${against}）有错误，因此无法比较：`,
    notCommitted: ({ path, revision }) =>
      `git 的版本 ${revision} 中没有文件 ${path}，之前的规则因此不完整。\n请先提交它，或用 --against 指定之前规则文件的副本。`,
    absentAt: ({ path, revision }) => `版本 ${revision} 中没有 ${path}。`,
    placeAt: ({ path, revision }) => `版本 ${revision} 中的 ${path}`,
  },
);
