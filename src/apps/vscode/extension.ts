// The VS Code extension. It only starts the installed `rubric lsp`, so the editor and `rubric check` always agree.

// biome-ignore lint/correctness/noUndeclaredDependencies: VS Code gives this module to its extensions
import { env, window, workspace } from "vscode";
import { LanguageClient } from "vscode-languageclient/node";
import { EXTENSION_WORDS } from "../../messages/extension.ts";

let client: LanguageClient | undefined;

export async function activate(): Promise<void> {
  const command = workspace.getConfiguration("rubric").get<string>("path") || "rubric";
  // On Windows npm installs a `.cmd` file, which only a shell can start.
  const shell = process.platform === "win32";
  client = new LanguageClient(
    "rubric",
    "Rubric",
    {
      command: shell && command.includes(" ") ? `"${command}"` : command,
      args: ["lsp", "--stdio"],
      options: { shell },
    },
    { documentSelector: [{ language: "rubric", scheme: "file" }] },
  );
  const words = EXTENSION_WORDS[env.language.startsWith("zh") ? "zh" : "en"];
  await client.start().catch(() => void window.showErrorMessage(words.cannotStart(command)));
}

export async function deactivate(): Promise<void> {
  if (client?.isRunning()) await client.stop();
}
