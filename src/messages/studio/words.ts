import { combined } from "../topic.ts";
import { editor } from "./editor.ts";
import { explain } from "./explain.ts";
import { frame } from "./frame.ts";
import { judging } from "./judging.ts";
import { log } from "./log.ts";
import { teach } from "./teach.ts";
import { versions } from "./versions.ts";

/** The words of the studio's page. */
export const STUDIO_WORDS = combined(frame, editor, log, explain, judging, teach, versions);

export type StudioWords = typeof STUDIO_WORDS.en;
