import { translations } from "../topic.ts";

/** The help of the commands that write and check rules. */
export const ruleCommands = translations(
  {
    init: {
      about: "write a ruleset, a sample log and settings to start from",
      folder: "where to write them",
      from: "fit them to this log",
      query: "the log's column of what the user said, if its header is unusual",
      answer: "the log's column of what the agent said, if its header is unusual",
      language: "of comments and reports (default: the log's, else the system's)",
    },
    check: {
      about: "find every mistake in rule files",
    },
    test: {
      about: "run the examples in rule files",
    },
    fmt: {
      about: "give rule files the one layout",
      keywords: "also translate the keywords into Chinese or English",
      check: "change nothing; name the files that are not laid out, and exit 1 if there are any",
    },
    tools: {
      about: "review tool definitions, or list the changes to them that break existing calls",
      file: "definitions as JSON, in OpenAI's, Anthropic's or MCP's form",
      against: "the earlier definitions: a git revision of the file, or another file",
      check: "exit with status 1 if anything is listed",
    },
    studio: {
      about: "write rules in a browser, and watch them run on a log",
      rules: "a rule file or its folder (default: the one in this folder, else a starter)",
      log: "a log file; one can also be dropped on the page",
      noOpen: "print the address without opening a browser",
      port: "the port to listen on (default: 7827, or any that is free)",
      folder: "the folder that the studio may read and write (default: the rule file's)",
    },
    lsp: {
      about: "serve an editor over the Language Server Protocol",
      stdio: "talk over standard input and output, which is the only way",
    },
  },
  {
    init: {
      about: "生成一套入门用的规则、示例日志和设置",
      folder: "写到哪个文件夹",
      from: "按这份日志来生成",
      query: "日志中用户发言所在的列（表头不常见时填写）",
      answer: "日志中智能体回答所在的列（表头不常见时填写）",
      language: "注释和报告的语言（默认：日志的语言，否则跟随系统）",
    },
    check: {
      about: "找出规则文件里的所有错误",
    },
    test: {
      about: "运行规则文件里的示例",
    },
    fmt: {
      about: "把规则文件整理成统一的格式",
      keywords: "同时把关键字译成中文（zh）或英文（en）",
      check: "不改动文件，只列出格式不统一的；有则以状态 1 退出",
    },
    tools: {
      about: "审查工具定义，或列出会让现有调用失效的改动",
      file: "JSON 形式的工具定义，OpenAI、Anthropic 或 MCP 的写法均可",
      against: "之前的定义：这个文件的某个 git 版本，或另一个文件",
      check: "只要列出了问题就以状态 1 退出",
    },
    studio: {
      about: "在浏览器里写规则，并随时查看它们在日志上的结果",
      rules: "规则文件或它所在的文件夹（默认：当前文件夹里的那个，没有则用初始规则）",
      log: "日志文件；也可以直接拖到页面上",
      noOpen: "只显示地址，不打开浏览器",
      port: "监听的端口（默认：7827，被占用则任选一个）",
      folder: "允许工作台读写的文件夹（默认：规则文件所在的文件夹）",
    },
    lsp: {
      about: "通过语言服务器协议（LSP）为编辑器提供服务",
      stdio: "通过标准输入输出通信，这也是唯一的方式",
    },
  },
);
