import { brokenCall } from "./call.ts";
import {
  attributeCall,
  type CallBody,
  elementCalls,
  gemmaCall,
  jsonCalls,
  keyValueCall,
  namedCall,
} from "./call-bodies.ts";

type BodyReader = (body: string, closed: boolean, opener: string) => CallBody | undefined;

/** One way of writing calls into the text. */
export interface CallForm {
  open: RegExp;
  /** Finds its closer, captured, or else the next opener. */
  stop: RegExp;
  read: BodyReader;
}

function form(open: RegExp, close: RegExp, read: BodyReader): CallForm {
  return { open, stop: new RegExp(`(${close.source})|${open.source}`, "gi"), read };
}

const anyBody: BodyReader = (body, closed) =>
  jsonCalls(body) ?? elementCalls(body) ?? keyValueCall(body, closed);

/** For forms whose body starts with the tool's name, which `head` captures. */
function afterName(head: RegExp): BodyReader {
  return (body) => {
    const found = head.exec(body);
    return found?.[1] ? namedCall(found[1], body, found[0].length) : jsonCalls(body);
  };
}

export function ownCallForm(open: RegExp, close: RegExp): CallForm {
  return form(open, close, anyBody);
}

export const callForms: CallForm[] = [
  // Hermes, Qwen, GLM, MiniMax, Seed
  form(/<(?:\w{1,16}:)?tool_calls?>/, /<\/(?:\w{1,16}:)?tool_calls?>/, anyBody),
  form(/<(?:｜DSML｜)?function_calls?>/, /<\/(?:｜DSML｜)?function_calls?>/, anyBody),
  // Llama, and Qwen when it drops the outer tag
  form(/<function=[\w.-]{1,100}>/, /<\/function>(?:\s*<\/tool_call>)?/, (body, closed, opener) => {
    const read = elementCalls(`${opener}${body}${closed ? "</function>" : ""}`);
    return read && { calls: read.calls, length: body.length };
  }),
  form(/<\|python_tag\|>/, /<\|eo[mt]_id\|>/, (body) => {
    const name = /^\s*([\w.]+?)(?:\.call)?\(/.exec(body)?.[1];
    return name ? { calls: [brokenCall(name, body)], length: body.length } : jsonCalls(body);
  }),
  // Kimi
  form(
    /<\|tool_call_begin\|>/,
    /<\|tool_call_end\|>/,
    afterName(/^\s*(?:functions\.)?([\w.-]+)(?::\d*)?\s*(?:<\|tool_call_argument_begin\|>)?/),
  ),
  // DeepSeek
  form(
    /<[｜|]tool▁call▁begin[｜|]>/,
    /<[｜|]tool▁call▁end[｜|]>/,
    afterName(/^\s*(?:function<[｜|]tool▁sep[｜|]>(?=\w))?([\w.-]+)(?:<[｜|]tool▁sep[｜|]>)?/),
  ),
  // Mistral
  form(/\[TOOL_CALLS\]/, /<\/s>/, afterName(/^\s*([\w.-]+)(?:\[CALL_ID\]\w*)?(?:\[ARGS\]|(?=\{))/)),
  // gpt-oss names the tool before the channel or after it
  form(
    /(?:<\|start\|>assistant)?<\|channel\|>\w{1,20} to=(?!assistant)|<\|start\|>assistant to=/,
    /<\|call\|>|<\|end\|>/,
    afterName(/^(?:functions\.)?([\w.-]+)(?:[\w<|> ]{0,100}?<\|message\|>)?/),
  ),
  form(/<\|START_ACTION\|>/, /<\|END_ACTION\|>/, jsonCalls),
  form(/<\|tool_call>/, /<tool_call\|>/, gemmaCall),
  form(/<details\b(?=[^<>]{0,100}type="tool_calls")/, /<\/details>/, attributeCall),
];
