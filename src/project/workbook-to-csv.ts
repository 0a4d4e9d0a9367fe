// A program: a workbook comes in on standard input, and its first sheet with any cells goes out as CSV.

import { buffer } from "node:stream/consumers";
import { stringify } from "csv-stringify/sync";
import { openBytes } from "../ingest/files/bytes.ts";
import { fillMerged, readSheets } from "../ingest/files/workbook.ts";

const source = { name: "workbook", bytes: await buffer(process.stdin) };
const sheets = await readSheets(await openBytes(source), source.name);
const sheet = sheets.find(({ rows }) => rows.some((row) => row.length > 0));
if (sheet) fillMerged(sheet);
process.stdout.write(stringify(sheet?.rows ?? []));
