import { type CallForm, callForms, ownCallForm } from "./call-forms.ts";
import { endOfMatch } from "./search.ts";
import type { OutputSettings } from "./settings.ts";

export interface ThinkingForm {
  open: RegExp;
  close: RegExp;
  /** Its closer has other uses, so it means nothing without the opener. */
  sharedCloser?: true;
}

export type Meaning =
  | { kind: "thinking" | "thinking end"; form: ThinkingForm }
  | { kind: "call"; form: CallForm }
  | { kind: "result"; close: RegExp }
  | { kind: "leftover" | "answer" | "answer end" };

export interface Marker {
  meaning: Meaning;
  start: number;
  end: number;
}

export interface Markers {
  /** The next place where a marker, a fence or JSON could begin, or -1. */
  next: (text: string, from: number) => number;
  at: (text: string, start: number) => Marker | undefined;
}

const THINKING: ThinkingForm[] = [
  { open: /<think(?::\w{1,32})?>/, close: /<\/think(?::\w{1,32})?>/ },
  { open: /<\w{1,16}:think>/, close: /<\/\w{1,16}:think>/ },
  { open: /<thinking>/, close: /<\/thinking>/ },
  { open: /<thought>/, close: /<\/thought>/ },
  { open: /<reasoning>/, close: /<\/reasoning>/ },
  { open: /◁think▷/, close: /◁\/think▷/ },
  { open: /\[THINK\]/, close: /\[\/THINK\]/ },
  { open: /<\|channel>thought/, close: /<channel\|>/ },
  { open: /<\|START_THINKING\|>/, close: /<\|END_THINKING\|>/ },
  { open: /<\|begin_of_thought\|>/, close: /<\|end_of_thought\|>/ },
  {
    open: /(?:<\|start\|>assistant)?<\|channel\|>analysis<\|message\|>/,
    close: /<\|end\|>|(?=<\|start\|>|<\|channel\|>)/,
    sharedCloser: true,
  },
  {
    // Open WebUI marks the element; Dify only titles it.
    open: /<details\b[^<>]{0,300}type="reasoning"[^<>]{0,300}>(?:\s*<summary>[^<]{0,200}<\/summary>)?|<details\b[^<>]{0,300}>\s*<summary>\s*(?:Thinking|Thought(?: for [\w .]{1,30})?|思考中|思考过程|已?深度思考)[.…\s]*<\/summary>/,
    close: /<\/details>/,
    sharedCloser: true,
  },
];

const RESULTS = [
  { open: /<tool_response>/, close: /<\/tool_response>/g },
  { open: /\[TOOL_RESULTS\]/, close: /\[\/TOOL_RESULTS\]/g },
  {
    open: /<\|start\|>[\w.-]{1,100} to=assistant<\|channel\|>\w{1,20}<\|message\|>/,
    close: /<\|end\|>/g,
  },
];

/** Tokens that frame the answer or its calls, and say nothing themselves. */
const LEFTOVERS = [
  /(?:<\|start\|>assistant)?<\|channel\|>(?:final|commentary) ?(?:<\|constrain\|>\w{1,20})?<\|message\|>/,
  /<\|(?:im_start|start)\|>assistant/,
  /<\|(?:im_end|endoftext|end_of_text|eot_id|eom_id|eot|end|return|call|(?:begin|end)_of_solution)\|>/,
  /<\|(?:(?:START|END)_(?:RESPONSE|TEXT)|END_OF_TURN_TOKEN)\|>/,
  /<end_of_turn>|<turn\|>|<eos>|<seed:eos>|<[｜|]end▁of▁sentence[｜|]>/,
  /<\|tool_calls_section_(?:begin|end)\|>|<[｜|]tool▁calls▁(?:begin|end)[｜|]>/,
];

export function createMarkers(settings: OutputSettings): Markers {
  const thinking = [
    ...settings.thinking.map(
      ([open, close]): ThinkingForm => ({ open: exactly(open), close: exactly(close) }),
    ),
    ...THINKING,
  ].map((form) => ({ ...form, close: new RegExp(form.close.source, "iy") }));
  const calls = [
    ...settings.calls.map(([open, close]) => ownCallForm(exactly(open), exactly(close))),
    ...callForms,
  ];
  const table = [
    ...thinking.map((form) => entry(form.open, { kind: "thinking", form })),
    ...thinking
      .filter((form) => !form.sharedCloser)
      .map((form) => entry(form.close, { kind: "thinking end", form })),
    ...calls.map((form) => entry(form.open, { kind: "call", form })),
    ...RESULTS.map(({ open, close }) => entry(open, { kind: "result", close })),
    ...[...settings.leftovers.map(exactly), ...LEFTOVERS].map((token) => entry(token, { kind: "leftover" })),
    entry(/<answer>/, { kind: "answer" }),
    entry(/<\/answer>/, { kind: "answer end" }),
  ];
  const any = new RegExp(table.map(({ pattern }) => pattern.source).join("|"), "iy");
  const own = [...settings.thinking.flat(), ...settings.calls.flat(), ...settings.leftovers];
  const initials = own
    .map((marker) => marker.charAt(0))
    .flatMap((first) => [first.toLowerCase(), first.toUpperCase()]);
  const landmark = new RegExp(`[<[{｛［◁\`~${initials.join("").replace(/[\\\]^-]/g, "\\$&")}]`, "g");
  return {
    next: (text, from) => Math.max(-1, endOfMatch(landmark, text, from) - 1),
    at(text, start) {
      if (endOfMatch(any, text, start) === -1) return undefined;
      for (const { pattern, meaning } of table) {
        const end = endOfMatch(pattern, text, start);
        if (end !== -1) return { meaning, start, end };
      }
      return undefined;
    },
  };
}

function entry(pattern: RegExp, meaning: Meaning): { pattern: RegExp; meaning: Meaning } {
  return { pattern: new RegExp(pattern.source, "iy"), meaning };
}

function exactly(text: string): RegExp {
  return new RegExp(text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
}
