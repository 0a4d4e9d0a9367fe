import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { startStudio } from "../../src/apps/studio/server.ts";
import { folderWith, toJsonLines } from "../support/cli.ts";

export const RULES = `words promises from "promises.txt"

rule NO_PROMISE "No promises"
  forbid answer mentions promises
`;

export const JUDGED = `${RULES}
rule HELPFUL "The answer helps"
  judge visible answer "It says what to do next."
`;

export const ROWS = [
  { id: "a", query: "Will it last?", answer: "We guarantee it for ever." },
  { id: "b", query: "Is it safe?", answer: "It is certain to be safe." },
  { id: "c", query: "When do you open?", answer: "At nine." },
];

export const FILES = { "rules.rubric": RULES, "promises.txt": "guarantee\n", "log.jsonl": toJsonLines(ROWS) };

export const settingsFor = (judge) => `judge:\n  base_url: ${judge.url}\n  model: scripted\n`;

/** Git as on a computer where it was never set up, until the test ends. */
export function withBareGit() {
  const config = join(folderWith({ config: "[user]\nuseConfigOnly = true\n" }), "config");
  vi.stubEnv("GIT_CONFIG_GLOBAL", config).stubEnv("GIT_CONFIG_NOSYSTEM", "1");
  for (const name of ["AUTHOR_NAME", "AUTHOR_EMAIL", "COMMITTER_NAME", "COMMITTER_EMAIL"])
    vi.stubEnv(`GIT_${name}`, undefined);
}

/** A studio on a folder of these files, until the test ends. Paths in `options` are within that folder. */
export function studioWith(files = FILES, options = {}) {
  return studioIn(folderWith(files), options);
}

export async function studioIn(folder, options = {}) {
  const named = Object.entries({ rules: "rules.rubric", log: "log.jsonl", ...options });
  const paths = Object.fromEntries(named.map(([key, name]) => [key, name && join(folder, name)]));
  const { address, close } = await startStudio({ ...paths, port: 0 });
  onTestFinished(close);
  const { origin, search } = new URL(address);
  const post = (route, request, query = "") =>
    fetch(`${origin}/api/${route}${search}${query}`, {
      method: "POST",
      body: JSON.stringify({ buffers: [], language: "en", ...request }),
    });

  async function ask(route, request = {}) {
    const response = await post(route, request);
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  }

  return {
    folder,
    address,
    close,
    post,
    ask,
    watch: (unsaved = {}, request = {}) =>
      ask("watch", {
        buffers: Object.entries(unsaved),
        lastGood: [],
        since: null,
        against: null,
        ...request,
      }),
    read: (name) => readFileSync(join(folder, name), "utf8"),
    git: (...args) => execFileSync("git", args, { cwd: folder, encoding: "utf8" }).trimEnd(),
  };
}

export const statusesOf = ({ result }, rule) => result.whole.rows.map(({ verdict }) => verdict.rules[rule]);
