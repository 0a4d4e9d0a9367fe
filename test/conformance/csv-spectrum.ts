// Whether the CSV reader gives the cells that csv-spectrum's maintainers do.
// Usage: npx tsx test/conformance/csv-spectrum.ts FOLDER, where FOLDER holds csvs/ and json/.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { read } from "../ingest/support.ts";

const folder = process.argv[2];
if (!folder) throw new Error("Name the folder that holds csv-spectrum.");

const files = readdirSync(join(folder, "csvs"));
let agreed = 0;
for (const file of files) {
  const expected = JSON.parse(readFileSync(join(folder, "json", file.replace(/csv$/, "json")), "utf8"));
  const [query, answer] = Object.keys(expected[0]);
  const { rows } = await read(readFileSync(join(folder, "csvs", file)), {
    columns: { query, answer },
    keep: "all",
  });
  const found = rows.map((row) => row.columns);
  if (isDeepStrictEqual(found, expected)) agreed++;
  else console.log(file, { expected, found });
}
console.log(`${agreed} of ${files.length} files agree.`);
