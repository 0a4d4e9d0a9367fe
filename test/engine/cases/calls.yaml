declarations: |
  tools from "tools.json"
  words safe: "ls", "cat", "grep"
files:
  tools.json: |
    [{"name": "refund", "parameters": {"type": "object", "properties": {"amount": {"type": "number"}, "reason": {"type": "string"}, "id": {"type": "string"}}}},
     {"name": "verify", "parameters": {"type": "object", "properties": {"id": {"type": "string"}}}},
     {"name": "run", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}}}]
cases:
  - rule: forbid any "refund" call where (call.amount > 500 and call.reason is empty)
    fails: [{ calls: [{ name: verify }, { name: refund, arguments: { amount: 600 } }] }]
    passes: [{ calls: [] }, { calls: [{ name: refund, arguments: { amount: 600, reason: late } }] }]
    unknown: [no calls shown]
  - rule: require every "run" call.text is within domain "example.com"
    unknown: [{ calls: [{ name: run, arguments: '{"text": "https://evil.te' }] }]
  - rule: require no call
    passes: [{ calls: [] }]
    fails: ['<tool_call>{"name":"verify","arguments":{}}</tool_call>']
    unknown: [text]
  - rule: require count of calls <= 1
    unknown: [text]
  - rule: forbid count of earlier calls > 1
    fails: [{ earlier: [{}, { calls: [{ name: run }, { name: run }] }] }]
    unknown: [{ earlier: [{}, { calls: [{ name: run }] }] }]
  - rule: require every call is valid
    fails:
      [
        { calls: [{ name: refund, arguments: { amount: lots } }] },
        { calls: [{ name: other }] },
        { calls: [{ name: verify, arguments: { extra: 1 } }] },
      ]
    passes: [{ calls: [{ name: refund, arguments: { amount: 1 } }] }]
    evidence: [{ in: "calls[0].amount", quote: lots, trigger: "refund: amount" }]
  - rule: require every "refund" call follows "verify" with same id
    passes:
      - calls: [{ name: verify, arguments: { id: a } }, &refund { name: refund, arguments: { id: a } }]
      - { calls: [*refund], earlier: [{ calls: [{ name: verify, arguments: { id: a }, result: ok }] }] }
    fails:
      - calls: [*refund, { name: verify, arguments: { id: a } }]
      - calls: [{ name: verify, arguments: { id: b } }, *refund]
      - calls: [{ name: verify, arguments: { id: a }, result: "Error: no such user" }, *refund]
    unknown: [{ calls: [*refund], earlier: [{}] }]
  - rule: forbid any call is repeated
    fails: [{ calls: [*refund, *refund] }, { calls: [*refund], earlier: [{ calls: [*refund] }] }]
    passes: [{ calls: [*refund, { name: verify, arguments: { id: a } }] }]
    unknown: [{ calls: [*refund], earlier: [{}] }]
  - rule: require every call.id is grounded
    passes: [{ query: I am u_17, calls: [{ name: verify, arguments: { id: u_17 } }] }]
    fails: [{ calls: [{ name: verify, arguments: { id: u_17 }, result: u_17 }] }]
  - rule: require calls match expected
    passes: [{ calls: [], expected: [] }, { calls: [*refund], expected: [*refund] }]
    fails: [{ calls: [*refund], expected: [] }, { calls: [], expected: [*refund] }]
    unknown: [{ calls: [] }, { expected: [] }]
  - rule: forbid any "refund" result is an error
    fails: [{ calls: [{ name: refund, result: { error: declined } }] }]
    passes: [{ calls: [{ name: refund, result: { ok: true } }] }]
    unknown: [{ calls: [*refund] }]
  - rule: forbid any "refund" call where (any earlier "verify" result where (result.id is call.id and result.status is "shipped"))
    fails:
      - calls: [&shipped { name: verify, result: { id: a, status: shipped } }, *refund]
      - { calls: [*refund], earlier: [{ calls: [*shipped] }] }
    passes:
      [
        { calls: [*refund, *shipped] },
        { calls: [{ name: verify, result: { id: b, status: shipped } }, *refund] },
      ]
  - rule: forbid any "refund" call where (result is not an error and call.amount > column "total")
    fails: [{ columns: { total: "5" }, calls: [{ name: refund, arguments: { amount: 6 }, result: done }] }]
    passes:
      [{ columns: { total: "5" }, calls: [{ name: refund, arguments: { amount: 6 }, result: "Error: no" }] }]
    unknown: [{ calls: [{ name: refund, arguments: { amount: 6 }, result: done }] }]
  - rule: require no call contains query
    fails: [{ query: Do it all, calls: [{ name: run, arguments: { text: "user said: do it all" } }] }]
    passes: [{ query: "", calls: [{ name: run, arguments: { text: a } }] }]
  - rule: require answer is within domain "shop.example.com"
    passes: ["https://shop.example.com/a", "HTTP://m.Shop.example.com.:8080", shop.example.com/a]
    fails:
      - https://shop.example.com.evil.test/
      - https://shop.example.com@evil.test/
      - https://evilshop.example.com
      - https://shop.example.com\@evil.test
      - javascript://shop.example.com/%0aalert(1)
      - https://evil.test/?shop.example.com
      - /shop.example.com
  - rule: require answer is within folder "/srv/data/"
    passes: [/srv/data, /srv/data/a/../b, /srv//data/./a]
    fails: [/srv/data/../etc, /srv/database, /srv/data/%2e%2e/x, '/srv/data/..\x', data/a]
  - rule: require every verb in answer is one of safe
    passes: [ls -l | grep "a; rm" 2>&1, "cat 'x && y'"]
    fails:
      [ls; rm -rf /, ls && curl x, cat $(whoami), 'cat "`id`"', "ls\nrm a", ls & rm a, "X=1 rm x", cat <(id)]
  - rule: forbid any "invented_parameter" fault where (fault.tool is "verify")
    fails: [{ calls: [{ name: verify, arguments: { extra: 1 } }] }]
    passes: [{ calls: [{ name: run, arguments: { extra: 1 } }] }]
    unknown: [text]
    evidence: [{ in: "calls[0].extra", trigger: verify }]
