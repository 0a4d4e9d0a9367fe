import { topic } from "../topic.ts";

/** Warnings and errors about the calls to a model's server. `section` is the server's section of the settings. */
export const modelCalls = topic(
  "modelCalls",
  {
    serverSaid: ({ why, said }: { why: string; said: string }) => `${why} (${said})`,
    steppedDown: ({ model, step }: { model: string; step: string }) =>
      `The server refused part of the request for ${model}, so this run steps down: ${step}.`,
    keyNotSet: ({ section, variable }: { section: string; variable: string }) =>
      `The ${section}'s key is to come from the environment variable ${variable}, which is not set. Set it${section === "judge" ? ", or use --dry-run" : ""}.`,
    keyMistyped: ({ variable }: { variable: string }) =>
      `The key in ${variable} has a blank or a character that no key has. Copy it again.`,
    keyInFile:
      "A key must not be written in a file. Put it in an environment variable, and give that variable's name in capitals, as in `api_key_env: OPENAI_API_KEY`.",
    notAnAddress: "Give the server's address, such as http://127.0.0.1:8080/v1.",
    ownFields: ({ fields }: { fields: string[] }) =>
      `Rubric sets ${fields.join(", ")} itself. Take them out of extra_body.`,
    keyInHeader:
      "A key must not be written in a file. Put it in an environment variable, and name that variable after a $, as in `api-key: $GATEWAY_KEY`.",
    notAHeader: "A header's name has only letters, digits and hyphens, and its value is one line of ASCII.",
    sameVoter: "`votes.model` must differ from `model` and `fallback_model`, or one model would vote twice.",
    oneVoter: "Give `answers`, of 2 or more, or a second `model`.",
    noSqlite: ({ platform }: { platform: string }) =>
      `The cache needs SQLite, and its binary for this machine (${platform}) is missing or does not load. Install Rubric again on this machine, without --omit=optional or --no-optional. Rules without a judge work as they are.`,
    cacheTooNew: ({ path, format }: { path: string; format: number }) =>
      `The judge's cache ${path} was written by a newer Rubric (format ${format}). Upgrade, or set judge.cache to another folder.`,
    cacheUnusable: ({ folder, cause }: { folder: string; cause: string }) =>
      `The judge's cache in ${folder} cannot be used (${cause}). Check that the folder can be written and the disk has room. If the cache is damaged, delete the folder, or set judge.cache to another.`,
  },
  {
    serverSaid: ({ why, said }) => `${why}（${said}）`,
    steppedDown: ({ model, step }) => `服务器不接受发给 ${model} 的部分请求参数，本次运行改为：${step}。`,
    keyNotSet: ({ section, variable }) =>
      `${section} 的密钥应来自环境变量 ${variable}，但它没有设置。请设置该变量${section === "judge" ? "，或使用 --dry-run" : ""}。`,
    keyMistyped: ({ variable }) => `${variable} 中的密钥含有空格或密钥里不该有的字符。请重新复制。`,
    keyInFile:
      "密钥不能写在文件里。请把它放进环境变量，再用大写写出变量名，例如 `api_key_env: OPENAI_API_KEY`。",
    notAnAddress: "请填写服务器的地址，例如 http://127.0.0.1:8080/v1。",
    ownFields: ({ fields }) => `${fields.join("、")} 由 Rubric 自己设置。请把它们从 extra_body 中删掉。`,
    keyInHeader:
      "密钥不能写在文件里。请把它放进环境变量，再在 $ 后写出变量名，例如 `api-key: $GATEWAY_KEY`。",
    notAHeader: "请求头的名称只能含字母、数字和连字符，值只能是一行 ASCII 字符。",
    sameVoter: "`votes.model` 不能与 `model` 或 `fallback_model` 相同，否则同一个模型会投两次票。",
    oneVoter: "请把 `answers` 设为 2 或更大，或用 `model` 指定第二个模型。",
    noSqlite: ({ platform }) =>
      `缓存需要 SQLite，但适用于本机（${platform}）的 SQLite 程序文件缺失或无法加载。请在本机重新安装 Rubric，不要加 --omit=optional 或 --no-optional。不用裁判模型的规则不受影响。`,
    cacheTooNew: ({ path, format }) =>
      `裁判模型的缓存 ${path} 是更新版本的 Rubric 写入的（格式 ${format}）。请升级，或把 judge.cache 设为另一个文件夹。`,
    cacheUnusable: ({ folder, cause }) =>
      `无法使用 ${folder} 中裁判模型的缓存（${cause}）。请确认该文件夹可以写入、磁盘还有空间。如果缓存已损坏，请删除该文件夹，或把 judge.cache 设为另一个文件夹。`,
  },
);
