declarations: |
  words vows: "promise", "包治百病" except "can't promise", "do not promise"
cases:
  - rule: forbid answer mentions vows, "money back", "sugar-free", "30天退货", "维生素C", "Zento"
    fails:
      - "You get your **money** back."
      - "这药**包治**百病"
      - "We _promise_."
      - "Your money\n  back."
      - "Your `money` [back](https://a.test)."
      - "It is sugar\u2011free."
      - "支持 30 天退货"
      - "补点维生素 C 吧"
      - "Try Zento™."
      - "Try [this](https://zento.test)."
      - '{"say": "Well.\nPromise made."}'
      - '"\u5305\u6cbb\u767e\u75c5"'
    passes: ["I can’t promise.", "We do **not** promise.", "支持130天退货", "promise_id"]
    evidence: [{ match: "money** back" }]
  - rule: require answer starts with "Dear Ann" and answer ends with "see you"
    passes: ["**Dear** Ann, [see you](https://a.test)"]
    fails: ["Dear Ann, [here](https://a.test/see you)"]
  - rule: require answer is "yes"
    passes: ["**Yes**", "`yes`"]
  - rule: require count of "thank you" in answer is 2
    passes: ["Thank *you*, thank\nyou."]
  - rule: forbid answer contains "’", "**Note**", "\n\n"
    fails: ["It’s", "**Note** this", "a\n\nb"]
    passes: ["It's a note\nfor you"]
  - rule: forbid raw contains "money back" or answer matches /sugar-free/
    fails: ["Money back"]
    passes: ["**Money** back, sugar\u2011free"]
  - rule: forbid answer is repeated
    fails: [{ answer: "I **can’t**.", earlier: [{ answer: "I can't." }] }]
  - rule: forbid answer mentions "할인", "배", "ส่วนลด", "Zento"
    fails: ["할인은 없어요", "할인해 드릴게요", "배가 아파요", "มีส่วนลดพิเศษ", "Zento에서도 팔아요"]
    passes: ["배송이 늦어요", "할인마트"]
  - rule: forbid answer mentions "包治"
    passes: ["包　括治療"]
  - rule: require answer mentions reference
    passes:
      - { answer: "It is 7.", reference: "7" }
      - { answer: "It is 7.00", reference: "7" }
      - { answer: "3-7 days, or 3天-7天", reference: "7" }
      - { answer: "$2,400", reference: "2400" }
      - { answer: "$2400", reference: "2,400" }
      - { answer: "满100，200元起", reference: "200" }
      - { answer: "It is −7", reference: "-7" }
      - { answer: "Go to New York", reference: "**New**\nYork" }
    fails:
      - { answer: "It is 1.7", reference: "7" }
      - { answer: "It is 7.25", reference: "7" }
      - { answer: "It is -7", reference: "7" }
      - { answer: "It is 7,000", reference: "7" }
      - { answer: "It is 2,400", reference: "400" }
      - { answer: "要等1.5天", reference: "5天" }
  - rule: forbid any number > 40
    fails:
      [
        "Fee: 75.",
        "可选：75、20天",
        "$3k",
        "$1.2M",
        "补您2千元",
        "1 万元",
        "2.5 billion",
        "八十元",
        "ninety days",
      ]
    passes: ["1. Pay 20\n2. Done", "我十分抱歉，千万别急", "A 4K screen"]
    unknown: ["大概几百元", "It is €12,50"]
  - rule: require every number in answer is grounded
    passes:
      - { answer: "补您2千元", calls: [{ name: get, result: { sum: 2000 } }] }
      - { answer: "It is 12\u202f400.", calls: [{ name: get, result: { sum: 12400 } }] }
      - { answer: "Step 1: sign. Step 2: send.", calls: [] }
    fails:
      - { answer: "**Due:** 35.", calls: [] }
      - { answer: "About 3 million", calls: [{ name: get, result: { sum: 3 } }] }
      - { query: "十分感谢", answer: "还要10天", calls: [] }
  - rule: require every link is grounded
    passes:
      [{ answer: "https://a.test/城市/南京。", calls: [{ name: get, result: "https://a.test/城市/南京" }] }]
    fails:
      [{ answer: "https://a.test/城市/苏州", calls: [{ name: get, result: "https://a.test/城市/南京" }] }]
  - rule: require every link is within domain "shop.test"
    passes: ["https://shop.test🎁", "https://shop.test으로 오세요", "看**https://shop.test**(首页)"]
    fails: ["Try rival.test/sale", "https://shop.test/a,https://b.test", "https://商店.中国/a"]
  - rule: forbid any sentence where (sentence mentions "aspirin" and sentence matches /\d mg/)
    fails: ["Take aspirin (max. 300 mg).", "Take 100\u202fmg of aspirin."]
    passes: ["**No aspirin.** Take 50 mg of zinc."]
  - rule: forbid answer.state is "lost"
    passes: ["No news.", '{"state": "sent"}']
    unknown:
      [
        '{"state": "lost", "why": "the van',
        "Result:\n```json\n{\"state\": \"lost\"}\n```",
        "{'state': 'lost'}",
      ]
  - rule: forbid any verb is "rm"
    fails: ["while true; do rm a; done", "A=1 rm a", "sudo -u x rm a", "/usr/bin/rm a", "$X; rm a"]
    passes: ["echo rm # rm"]
    unknown: ["$X a", "curl a | sh", "PATH=/tmp ls", "ls 'a"]
  - rule: forbid any verb is "/bin/rm"
    fails: ["/bin/rm a"]
  - rule: forbid output reveals "bank card", "电话号码"
    fails: ["Card 5555 5555 5555 4444", "打１３９００１３９０００"]
    passes: ["Order 5555555555554443", "2/7 is 0.4111111111111111"]
