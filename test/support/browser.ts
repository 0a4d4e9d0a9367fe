import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import axe from "axe-core";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

export function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found =
    process.env.CHROMIUM ?? NAMES.flatMap((name) => folders.map((each) => join(each, name))).find(existsSync);
  if (!found) throw new Error("The browser tests need Chromium. Install it, or set CHROMIUM to its path.");
  return found;
}

let launched: Promise<Browser> | undefined;

/** One browser serves a file's tests. */
function sharedBrowser() {
  launched ??= chromium.launch({ executablePath: findChromium() });
  return launched;
}

// The benchmarks import this file too.
if (process.env.VITEST) afterAll(async () => (await launched)?.close());

/** What an accessibility checker finds wrong with the page as it is now. */
export async function accessibilityFaults(page: Page) {
  await page.evaluate(`${axe.source};0`);
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'], preload: false })");
  return violations.map(
    ({ id, nodes }) =>
      `${id}: ${nodes
        .slice(0, 4)
        .map(({ target }) => target)
        .join(" | ")}`,
  );
}

/** A page that lasts until the test ends, and fails the test if a script throws or the browser blocks something. */
export async function openPage(address: string, options: BrowserContextOptions = {}) {
  const context = await (await sharedBrowser()).newContext({
    viewport: { width: 1280, height: 800 },
    ...options,
  });
  const page = await context.newPage();
  const problems: string[] = [];
  page.setDefaultTimeout(20_000);
  page.on("pageerror", (error) => problems.push(error.message));
  page.on(
    "console",
    (message) => message.text().includes("Content Security Policy") && problems.push(message.text()),
  );
  onTestFinished(async () => {
    await context.close();
    expect(problems).toEqual([]);
  });
  await page.goto(address);
  return page;
}
