import { outputSettings } from "../../src/ingest/split/settings.ts";
import { createSplitter } from "../../src/ingest/split/split.ts";

const plain = createSplitter(outputSettings.parse({}));

export function split(answer: string, { settings = undefined as object | undefined, row = {} } = {}) {
  const splitter = settings ? createSplitter(outputSettings.parse(settings)) : plain;
  return splitter({
    rowId: "1",
    sessionId: null,
    query: "q",
    answer,
    referenceOutput: null,
    columns: {},
    ...row,
  });
}
