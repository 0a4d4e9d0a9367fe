import { translations } from "./topic.ts";

/** The words of the VS Code extension. */
export const EXTENSION_WORDS = translations(
  {
    description: "Colours, mistakes as you type, completion and formatting for Rubric's rule files.",
    path: "The `rubric` program. Give its full path if VS Code does not find it.",
    cannotStart: (command: string) =>
      `Could not start "${command}". Install Rubric, or give its full path in the setting rubric.path, then reload the window.`,
  },
  {
    description: "为 Rubric 规则文件提供语法着色、即时查错、补全和格式整理。",
    path: "`rubric` 程序。如果 VS Code 找不到它，请填写完整路径。",
    cannotStart: (command) =>
      `无法启动“${command}”。请安装 Rubric，或在设置 rubric.path 中填写它的完整路径，然后重新加载窗口。`,
  },
);
