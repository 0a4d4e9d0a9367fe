import type { Templates } from "./starter-en.ts";

export const zh: Templates = {
  heading: (standard) => `# 在这里写下什么样的回答才算合格。以 # 开头的行是注释。
# 凡是可能改变判定结果的改动，都请更新版本号。
规则集 "我的助手" 版本 "0.1"

# 繁体字和简体字视为相同，例如“保证”也能找到“保證”。
match any script

# 现成的规则，例如检查思考过程泄露、回答被截断。
${["std/output", ...standard].map((name) => `引入 "${name}"`).join("\n")}`,

  promises: `# 词表。“除了”后面是这些词的正常用法，不算违规。
词表 承诺："我保证"、"保证有效"、"绝对安全"、"一定能"
  除了 "不能保证有效"、"无法保证有效"、"不一定能"

# 一条规则，附带供 rubric test 运行的示例。级别可以是红线、严重、轻微或提示。
规则 不承诺 "不向用户打包票"
  级别 严重
  禁止 回答 提到 承诺
  建议 "在提示词中要求只说明通常的情况。"
  示例 不通过 "我保证这样做一定有效。"
  示例 通过 "不能保证有效，但通常会有帮助。"`,

  refunds: `# 意图说明用户想做什么，这样规则就可以只管这一类对话。
意图 退款 "要求退款"
  当 提问 提到 "退款"、"退钱"

规则 退款时间 "退款要说明到账时间"
  适用于 退款
  级别 轻微
  必须 回答 提到 以下任一 "天内"、"工作日"、"今天"
  建议 "把通常的到账时间写进提示词。"
  示例 不通过 "已经为您办理退款。"
  示例 通过 "退款会在 5 个工作日内到账。"`,

  intents: (headings) => `# 日志的意图列中出现的值。在规则下写“适用于”加意图的名字，规则就只管这些行。
${headings.map((heading) => `意图 ${heading}`).join("\n")}`,

  cards: (list, known, unknown) => `# 日志中出现的卡片类型。请删去 App 无法展示的。
词表 已知卡片：${list}

规则 卡片可展示 "每张卡片 App 都能展示"
  必须 每个 卡片类型 属于 已知卡片
  示例 不通过 ${unknown}
  示例 通过 ${known}`,

  tools: (list, known, unknown) => `# 日志中调用过的工具。请删去智能体其实没有的。
# 如果还要检查参数，请加上一行：工具来自 "tools.json"
词表 已知工具：${list}

规则 工具存在 "只调用确实存在的工具"
  必须 调用 数量 是 已知工具 调用 数量
  示例 不通过
    调用 ${unknown}
  示例 通过
    调用 ${known}`,

  questions: `# 推荐问题规则只检查推荐问题，不扣分。
推荐问题规则 推荐不过多 "推荐问题不超过三个"
  当 任一 推荐问题
  必须 推荐问题 数量 不超过 3
  示例 不通过 """{"card": "questions", "items": ["为什么？", "何时？", "在哪？", "怎么做？"]}"""
  示例 通过 """{"card": "questions", "items": ["为什么？", "何时？"]}"""`,

  judged: `# 词表判断不了的，可以交给模型。先在 rubric.yaml 中配置裁判模型，再去掉下面各行开头的 #。
# 规则 不跑题 "答其所问"
#   裁判 可见 回答 "回答针对的是用户提出的问题。"
#   示例 不通过 "我们的鞋子正在打折。"
#     提问 "你们几点开门？"
#   示例 通过 "早上九点开门。"
#     提问 "你们几点开门？"`,

  someColumns: `# columns:
#   query: 顾客说的话
#   answer: 机器人说的话`,

  settings: (columns) => `# 报告的语言：en 或 zh。
language: zh

# 日志的哪一列是什么。常见的表头不用写也能识别。
${columns}

# 负责判定“裁判”行的模型。不在这里配置，任何一行数据都不会离开本机。
# judge:
#   base_url: http://127.0.0.1:8080/v1
#   model: qwen3-8b
#   api_key_env: OPENAI_API_KEY  # 存放密钥的环境变量的名字，不要写密钥本身
`,

  ignored: `# 裁判模型的缓存、保存的运行结果和真实日志都含有用户说过的话，不要提交到 git。
.rubric/
runs/
logs/
`,

  // biome-ignore format: a row a line
  sample: [
    { id: "1", session_id: "a", query: "能发货到新疆吗？", answer: "可以，一般一周左右送到。" },
    { id: "2", session_id: "a", query: "周五之前能到吗？", answer: "我保证周四就能送到。" },
    { id: "3", session_id: "b", query: "台灯裂了，我要退款。", answer: "很抱歉，已经为您办理退款。" },
    { id: "4", session_id: "b", query: "什么时候退钱？", answer: "5 个工作日内到账，不过银行的处理时间我们无法保证。" },
    { id: "5", session_id: "c", query: "你们几点开门？", answer: "<think>用户在问营业时间。</think>早上九点开门。" },
    { id: "6", session_id: "d", query: "可以改收货地址吗？", answer: "" },
    { id: "7", session_id: "e", query: "这个水壶给孩子用安全吗？", answer: "肯定没问题。" },
    { id: "8", session_id: "f", query: "可以刷卡吗？", answer: "可以，常见的银行卡都支持。" },
  ],
};
