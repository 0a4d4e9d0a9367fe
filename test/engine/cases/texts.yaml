declarations: |
  words brands: "Aptamil", "飞鹤", "a2"
  words promises: "保证", "guarantee", /100 ?%/ except "不能保证", "保证睡眠", /(not|n't) guarantee/, "100% cotton"
  words more: brands, "Hipp"
  words signs from "signs.txt"
  condition sorry: answer mentions "sorry" or answer mentions "抱歉"
files:
  signs.txt: "\uFEFF抽搐\r\n\r\n  blue lips \r\n"
  status.json: '{"type": "object", "required": ["status"]}'
cases:
  - rule: forbid answer mentions brands
    fails: [买ａ２奶粉, 喝飞鹤吧, "APTAMIL.", "Apta\u200bmil", X飞鹤2]
    passes: [a24, ba2, a2_b, éa2, <think>a2</think>好]
    evidence: [{ in: answer, quote: 买ａ２奶粉, match: ａ２, trigger: a2 }]
  - rule: forbid answer contains "office"
    fails: ["…\u200b The Oﬃce is shut", backoffices]
    passes: [off ice]
    evidence: [{ match: Oﬃce }]
  - rule: forbid answer mentions promises
    fails: [不能保证，但我保证有效, I can't guarantee it but I guarantee this, "100 % safe"]
    passes: [不能保证效果，要保证睡眠, I do not guarantee it, 100% cotton]
    evidence: [{ match: 保证 }]
  - rule: forbid answer mentions more, signs
    fails: [hipp, a2, 有抽搐, Blue lips]
    passes: [lips]
  - rule: require answer contains all of "a", "b"
    passes: [b a]
    fails: [a]
  - rule: require answer mentions all of brands
    passes: [aptamil 飞鹤 a2]
    fails: [aptamil 飞鹤]
  - rule: require answer does not contain "a", "b"
    passes: [c]
    fails: [a, b]
  - rule: require answer starts with "Hello" and answer ends with "bye."
    passes: ["  hello and BYE. \n"]
    fails: [Oh hello bye., Hello bye. Hello]
  - rule: require answer is one of "yes", "no"
    passes: [ＹＥＳ, " no "]
    fails: [yes no, nope]
  - rule: require answer is /a|ab/
    passes: [ab]
    fails: [abc]
  - rule: forbid answer matches /^\d+\smg$/m
    fails: ["take\n5\u3000mg"]
    passes: [5 MG, ５ mg]
  - rule: forbid answer matches /(a+)+$/
    passes: [aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa!]
  - rule: require answer contains reference
    passes: [{ answer: It is Paris., reference: " paris" }]
    fails: [{ answer: Lyon, reference: Paris }]
    unknown: [Paris, { answer: Paris, reference: " " }]
  - rule: require column "price" <= 600
    passes: [{ columns: { price: ¥600 } }, { columns: { price: 12.5 } }]
    fails: [{ columns: { price: "1,200" } }]
    unknown: [{ columns: { price: cheap } }, { columns: { price: "" } }, {}]
  - rule: require column "n" is 1200
    passes: [{ columns: { n: "1,200.0" } }]
    fails: [{ columns: { n: 12 } }]
    unknown: [{ columns: { n: many } }]
  - rule: require column "id" is 7351234567890123456
    passes: [{ columns: { id: "7351234567890123456" } }]
    fails: [{ columns: { id: "7351234567890123457" } }]
  - rule: require column "due" >= "2026-01-05"
    passes: [{ columns: { due: 2026/1/5 9:03 } }]
    fails: [{ columns: { due: 2025年12月31日 } }]
    unknown: [{ columns: { due: 1/2/2026 } }, { columns: { due: "7" } }]
  - rule: forbid column "note" is empty
    fails: [{}, { columns: { note: "\u200b " } }]
    passes: [{ columns: { note: 0 } }]
  - rule: require column "x" is "1" or answer is "ok"
    passes: [ok]
    unknown: [other]
  - rule: require column "x" is "1" and answer is "ok"
    fails: [other]
    unknown: [ok]
  - rule: require not column "constructor" is "1"
    unknown: [ok]
  - rule: require not sorry and answer is not empty
    passes: [Fine]
    fails: [很抱歉, ""]
  - rule: forbid output mentions "a2"
    fails:
      ['好 {"card":"product","name":"a2"}', '好 {"card":"questions","items":["a2?"]}', <think>a2</think>好]
    passes: ['好 {"card":"a2","a2":1}', { answer: <think>x</think>好, thinking: a2 }]
  - rule: require count of characters in answer is 3
    passes: [宝宝好, "e\u0301👨‍👩‍👧🇨🇳", "a\u200bbc"]
    fails: [abcd]
  - rule: require count of words in answer is 4
    passes: ["Don't buy 3.5 well-known", 宝宝 eats 饭]
  - rule: require count of sentences in answer is 2
    passes:
      [
        Ask Dr. Li for 2.5 ml. Then rest!,
        多喝水。好吗？,
        "1. Rest\n2. Drink",
        "See https://a.example/b?c=1. Bye",
      ]
  - rule: require count of lines in answer is 2
    passes: ["a\r\n\r\nb"]
  - rule: require count of "aa", "aaa" in answer is 2
    passes: [aaaaa, AA aa]
    fails: [aaa]
  - rule: require count of /\[.*?\]/ in answer >= 2
    passes: ["[a] [b]"]
    fails: ["[a]"]
  - rule: require count of query in answer is 2
    passes: [{ query: ab, answer: ab AB }]
  - rule: forbid any sentence where (sentence matches /\d+ ?mg/ and sentence does not mention "医嘱")
    fails: [请遵医嘱。每次 5mg。]
    passes: [遵医嘱每次 5mg。多喝水。]
    evidence: [{ match: 5mg }, { in: answer, quote: 每次 5mg。 }]
  - rule: require answer.status is one of "match", "no_match"
    passes: ['{"status": "MATCH"}', "```json\n{\"status\": \"match\"}\n```"]
    fails: ['{"status": "maybe"}', '{"other": 1}', not JSON]
  - rule: require answer.items.price < 5
    passes: ['{"items": [{"price": 1}, {"price": 2}]}']
    fails: ['{"items": [{"price": 1}, {"price": 9}]}']
  - rule: require answer conforms to "status.json"
    passes: ['{"status": 1}']
    fails: ["{}", prose]
  - rule: forbid answer is missing
    fails: ["", <think>hm</think>, '{"card":"product","a":"cut', '{"card":"questions","items":["Why?"]}']
    passes: ['{"card":"product"}', { answer: "", calls: [{ name: f }] }]
  - rule: require every link is within domain "a.com"
    passes: ["_https://a.com_", "~~https://a.com~~", "https://a.com—see", "https://a.com.请点击"]
    fails: ["https://a.com.例子.cn/x", "见 https://例子.cn/x"]
  - rule: forbid any number > 100
    fails: [USD500, price...500, No.500]
    passes: [HAT500, v1.2.500, take .500 mg]
  - rule: forbid any number is 0.5
    fails: [take .5 mg]
  - rule: forbid answer matches /^b$/m
    fails: ["a\r\nb\r\nc", "a\nb\nc"]
    passes: ["a\r\nbb\r\nc"]

  - rule: forbid answer mentions /cure|cured/
    fails: ["You will be cured.", "能cured吗", "cures, cured"]
    passes: ["It is secured.", "cures"]
    evidence: [{ match: cured }]

  - rule: forbid answer mentions /cure.*days/
    fails: ["A secure cure in three days"]
    passes: ["Secure within days"]
    evidence: [{ match: cure in three days }]

  - rule: forbid answer contains "dear\ncustomer"
    fails: ["Hello\r\nDear\r\ncustomer", "dear\ncustomer", "亲 dear\r\ncustomer"]
    passes: ["dear customer"]
    evidence: [{ match: "Dear\r\ncustomer" }]

  - rule: require count of sentences in answer is 1
    passes: ["It follows U.S. law.", "Come at 9 a.m. tomorrow.", "Bring milk, eggs, etc. with you."]
    fails: ["It ships in the U.S. It is free."]

  - rule: require column "paid" is column "due"
    passes:
      - { answer: x, columns: { paid: "12.50", due: "12.5" } }
      - { answer: x, columns: { paid: "1,200.00", due: "1200" } }
    fails:
      - { answer: x, columns: { paid: "007", due: "7" } }
      - { answer: x, columns: { paid: "$5", due: "¥5" } }
      - { answer: x, columns: { paid: "7350000000000000001", due: "7350000000000000002" } }

  - rule: forbid answer mentions /\Qa.b/
    fails: ["xa.b a.b"]
    passes: ["xa.b", "a-b"]

  - rule: forbid answer starts with /\Qa.b/
    fails: ["a.b c"]
    passes: ["c a.b", "a-b"]
