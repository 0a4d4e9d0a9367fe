import { isObject, type Json, type JsonObject } from "../model/json.ts";
import type { Call } from "../model/output.ts";
import { snakeCase } from "./names.ts";

const READS =
  /(?:^|_)(?:get|list|search|find|lookup|look|read|fetch|query|check|view|show|track|calculate|think)(?:_|$)|查询|搜索|获取/;

/** A name with no verb, such as `payment_status`. */
const NAMES_A_RECORD = /^(?!(?:update|set|change|edit|save)_)[a-z]+_(?:status|history|details|info)$/;

/** Openings that report a failure of the call itself, whatever the tool does. */
const CALL_FAILED = new RegExp(
  String.raw`^[\s[<【*#❌⚠\ufe0f]*(?:(?:sorry|抱歉|对不起)[,，] ?)?(?:${[
    String.raw`(?:[\w.]*(?:error|exception)|err|failed|failure|fail|fatal)\s*(?:[:：\]>!.(*-]|\d|$)`,
    String.raw`error (?:executing|calling|while|in|occurred|code)\b`,
    String.raw`(?:tool_use_error|mcp error|an (?:\w+ )?error (?:has )?occurred|something went wrong|failed to|unable to|could not|couldn['’]t|traceback)\b`,
    String.raw`(?:http\S* (?:error )?|status(?: code)?:? )[45]\d\d\b|[45]\d\d:? (?:client|server) error`,
    String.raw`(?:[45]\d\d:? )?(?:internal (?:server )?error|bad (?:request|gateway)|service (?:is )?(?:temporarily )?unavailable|gateway time-?out|unauthori[sz]ed|forbidden|too many requests|rate limit (?:exceeded|reached)|(?:access|permission) denied|connection (?:refused|reset)|time[d ]*out|(?:request|call|connection|operation|search|query|lookup) (?:failed|timed out)|(?:[\w#-]+ ){0,2}not found)\s*(?:[:：.,;!(-]|after\b|with\b|$)`,
    String.raw`invalid [\w -]{1,30}(?:[:.]|$)`,
    String.raw`(?:调用|請求|请求|执行|查询|查詢|操作|系统|系統|网络|连接|接口|参数|服务器?|内部|发生|未知){0,3}(?:错误|錯誤|失败|失敗|异常|異常|出错了?|超时|繁忙|不可用)\s*(?:[:：，,。！!（(\]】]|$)`,
    "(?:无权限|没有权限|权限不足)",
  ].join("|")})`,
  "i",
);

/** Openings that say that an action failed. From a tool that only reads, they are facts about what was looked up. */
const ACTION_FAILED =
  /^\W*(?!(?:no|none|nothing|0|if|when)\b)(?:(?!not\b|never\b|0 )[\w#'-]+ ){0,5}(?:failed|declined|denied|rejected|refused|unsuccessful|timed out|not successful|could not be \w+)\s*(?:[:.,;!(—–-]|(?:due|because|with|by|for|after)\b|$)|^\W*insufficient \w+|^[^，。,.；;：:\n无未没不若如]{0,24}(?:失败|失敗|异常|出错|超时|被拒绝?|未成功|不成功|(?:余额|库存|额度)不足)了?\s*(?:原因|[:：，,。；！!（(]|$)|^无法/i;
const FAILED_STATUS =
  /^(?:fail(?:ed|ure)?|declined|denied|rejected|refused|timed?[ _]?out|unsuccessful)$|_(?:failed|error)$|失[败敗]$/i;
const NOTHING = /^(?:0+|200|false|no|none|null|nil|ok|success|无|成功)?$/i;
const ERROR_KEY = /^(?:is|has)?(?:errors?|err|exception)(?:code|no)?$/;
const MESSAGE_KEY = /^(?:(?:err|error|ret|return|result|status)?(?:msg|message)|detail|reason)$/;

/** Whether a tool only reads, as far as its name tells. */
export function onlyReads({ name }: Call): boolean {
  return READS.test(snakeCase(name));
}

const verdicts = new WeakMap<Call, boolean>();

/** Undefined when the log does not show the result. */
export function isErrorResult(call: Call): boolean | undefined {
  if (call.failed) return true;
  if (call.result === null) return undefined;
  if (!verdicts.has(call))
    verdicts.set(
      call,
      reportsFailure(call.result, !onlyReads(call) && !NAMES_A_RECORD.test(snakeCase(call.name))),
    );
  return verdicts.get(call);
}

function reportsFailure(result: Json, isAction: boolean): boolean {
  if (Array.isArray(result) && result.length === 1)
    return isAction && reportsFailure(result[0] ?? null, isAction);
  if (typeof result !== "string") return isObject(result) && hasFailureField(result, isAction);
  const opening = result.slice(0, 200);
  return CALL_FAILED.test(opening) || (isAction && ACTION_FAILED.test(opening));
}

function hasFailureField(result: JsonObject, isAction: boolean): boolean {
  const fields = Object.entries(result).map(
    ([key, value]) => [key.toLowerCase().replace(/[_-]/g, ""), value] as const,
  );
  const isEnvelope = fields.length === 1 || fields.some(([key]) => MESSAGE_KEY.test(key));
  return fields.some(([key, value]) => {
    const text = typeof value === "object" ? "" : String(value);
    if (ERROR_KEY.test(key)) return isSet(value);
    if (/^(?:is)?(?:success|successful|succeeded|ok|成功)$/.test(key))
      return /^(?:false|no|否)$/i.test(text) || (isEnvelope && text === "0");
    if (/^(?:status|statuscode|httpstatus|state|状态)$/.test(key)) {
      return (
        /^(?:error|[45]\d\d|错误)$/i.test(text) || (isAction && (value === false || FAILED_STATUS.test(text)))
      );
    }
    if (/^(?:(?:ret|return|result)?code|ret)$/.test(key)) {
      return (
        isEnvelope &&
        (/^(?:[45]\d\d(?:\d{2,3})?|-\d+|(?:err|error|invalid|insufficient|unauthorized|forbidden|not_found)(?:_\w+)?)$/i.test(
          text,
        ) ||
          FAILED_STATUS.test(text))
      );
    }
    if (key === "exitcode") return /^-?[1-9]/.test(text);
    if (/^(?:errmsg|errormsg|errormessage)$/.test(key))
      return isSet(value) && !/ok$|success|成功/i.test(text);
    if (/^(?:msg|message|detail|result|data|response|body|output)$/.test(key)) {
      return (isAction || (isEnvelope && fields.length <= 3)) && reportsFailure(value, isAction);
    }
    return false;
  });
}

function isSet(value: Json): boolean {
  return typeof value === "object" && value !== null
    ? Object.keys(value).length > 0
    : !NOTHING.test(String(value));
}
