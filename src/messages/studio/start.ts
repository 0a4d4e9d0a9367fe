import { topic } from "../topic.ts";

/** Why the studio cannot start. */
export const startErrors = topic(
  "startErrors",
  {
    noLog: ({ log }: { log: string }) => `Cannot read ${log}: there is no such file.`,
    noFolder: ({ folder }: { folder: string }) => `The folder ${folder} does not exist.`,
    noRules: ({ path, hint }: { path: string; hint: string }) =>
      `The rule file ${path} does not exist. ${hint}`,
    didYouMean: ({ meant }: { meant: string }) => `Did you mean ${meant}?`,
    newFile: "To start a new one, end its name with .rubric.",
    several: ({ commands }: { commands: string[] }) =>
      `There are several rule files here. Name one:\n\n${commands.join("\n")}`,
    forbidden: ({ folder }: { folder: string }) => `You have no permission to read the folder ${folder}.`,
    rulesOutside: ({ folder }: { folder: string }) => `The folder ${folder} does not hold the rule file.`,
    portInUse: ({ port }: { port: number }) => `Port ${port} is in use. Name another, or leave out --port.`,
    badPort: ({ port }: { port: number }) =>
      `Port ${port} cannot be used. Name another, or leave out --port.`,
  },
  {
    noLog: ({ log }) => `无法读取 ${log}：没有这个文件。`,
    noFolder: ({ folder }) => `文件夹 ${folder} 不存在。`,
    noRules: ({ path, hint }) => `规则文件 ${path} 不存在。${hint}`,
    didYouMean: ({ meant }) => `是不是想写 ${meant}？`,
    newFile: "如需新建，文件名请以 .rubric 结尾。",
    several: ({ commands }) => `这里有多个规则文件，请指定一个：\n\n${commands.join("\n")}`,
    forbidden: ({ folder }) => `没有读取文件夹 ${folder} 的权限。`,
    rulesOutside: ({ folder }) => `规则文件不在文件夹 ${folder} 里。`,
    portInUse: ({ port }) => `端口 ${port} 已被占用。请换一个，或去掉 --port。`,
    badPort: ({ port }) => `端口 ${port} 无法使用。请换一个，或去掉 --port。`,
  },
);
