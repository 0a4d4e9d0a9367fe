import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Metafile } from "esbuild";

export const NOTICES_FILE = "THIRD-PARTY-NOTICES.txt";

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

/** The licence of each package whose code is in these bundles. It throws for a package that ships none. */
export function noticesFor(bundles: Metafile[]): string {
  const files = bundles.flatMap(({ outputs }) =>
    Object.values(outputs).flatMap(({ inputs }) => Object.keys(inputs)),
  );
  const folders = new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? []));
  const heading = "Rubric's bundled files hold code from the packages below, each under its own licence.";
  return `${[heading, ...new Set([...folders].map(noticeOf).sort())].join(`\n\n${"-".repeat(80)}\n\n`)}\n`;
}

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), "utf8").trim();
  const { name, version, license } = JSON.parse(read("package.json"));
  const texts = readdirSync(folder).filter((file) =>
    /^(?:licen[cs]e|copying|notice|thirdpartynotices)/i.test(file),
  );
  if (texts.length === 0) throw new Error(`${name} has no licence file, so it cannot be bundled.`);
  return [`${name} ${version} (${license})`, ...texts.sort().map(read)].join("\n\n");
}
