/** The starter's files and what `init` says. Arguments come spelt as a rule file needs them. */
export const en = {
  heading: (hasTools: boolean) => `# What a good answer looks like. A line that starts with # is a comment.
# Raise the version whenever a change can alter a verdict.
ruleset "My assistant" version "0.1"

# Ready-made rules, such as those on leaked thinking and cut-off answers.
use "std/output"${hasTools ? '\nuse "std/tools"' : ""}`,

  promises: `# A word list. "forms of" also finds "guaranteed". What follows "except" is an innocent use of one of its terms.
words promises: forms of "guarantee", "100% safe", "risk-free"
  except "money-back guarantee"

# A rule, with the examples that "rubric test" runs. Severity is redline, major, minor or note.
# "affirms" leaves out what is denied, supposed or asked. "mentions" would count those too.
rule NO_PROMISES "The assistant promises nothing"
  severity major
  forbid answer affirms promises
  advice "Tell the assistant to describe what usually happens."
  example fails "I guarantee that it will work."
  example passes "I cannot guarantee it, but it usually works."`,

  refunds: `# An intent says what the user wants, so that a rule can cover those rows alone.
intent REFUND "Asking for money back"
  when query mentions forms of "refund", "money back"

rule REFUND_TIME "A refund comes with a date"
  for REFUND
  severity minor
  require answer mentions any of amount of ("days", "business days", "working days"), "today"
  advice "Put the usual waiting time in the prompt."
  example fails "Your refund is on its way."
  example passes "Your refund will arrive within 5 days."`,

  intents: (
    headings: string[],
  ) => `# The values of the log's intent column. Under a rule, "for" and an ID narrow it to those rows.
${headings.map((heading) => `intent ${heading}`).join("\n")}`,

  cards: (
    list: string,
    known: string,
    unknown: string,
  ) => `# The card types in the log. Remove any that the app cannot show.
words known_cards: ${list}

rule KNOWN_CARDS "The app can show every card"
  require every card types is one of known_cards
  example fails ${unknown}
  example passes ${known}`,

  tools: (
    list: string,
    known: string,
    unknown: string,
  ) => `# The tools called in the log. Remove any that the agent does not have.
# To have their arguments checked too, add a line like: tools from "tools.json"
words known_tools: ${list}

rule KNOWN_TOOLS "Only real tools are called"
  require count of calls is count of known_tools calls
  example fails
    call ${unknown}
  example passes
    call ${known}`,

  questions: `# A question rule is about the suggested questions, and costs no points.
question rule FEW_QUESTIONS "At most three questions are suggested"
  when any question
  require count of questions <= 3
  example fails """{"card": "questions", "items": ["Why?", "When?", "Where?", "How?"]}"""
  example passes """{"card": "questions", "items": ["Why?", "When?"]}"""`,

  judged: `# What no word list can tell, a model can judge. Name one in rubric.yaml, then take the # off these lines.
# rule ON_TOPIC "The question is answered"
#   judge visible answer "The answer addresses what the user asked."
#   example fails "We have a sale on shoes."
#     query "When do you open?"
#   example passes "We open at nine."
#     query "When do you open?"`,

  someColumns: `# columns:
#   query: What the customer wrote
#   answer: What the bot wrote`,

  settings: (columns: string) => `# The language of reports: en or zh.
language: en

# Which column of the log holds what. Usual headers are found without this.
${columns}

# The model that decides "judge" lines. Until one is named here, no row leaves this machine.
# judge:
#   base_url: http://127.0.0.1:8080/v1
#   model: qwen3-8b
#   api_key_env: OPENAI_API_KEY  # the name of the variable that holds the key, never the key
`,

  ignored: `# The judge's cache, stored runs, real logs and what is made from them hold what users said. Keep them out of git.
.rubric/
runs/
logs/
cases.jsonl
replayed.jsonl
ticket.md
trend.html
`,

  /** Synthetic, with a fault in most rows. */
  // biome-ignore format: a row a line
  sample: [
    { id: "1", session_id: "a", query: "Do you ship to Canada?", answer: "Yes. Parcels usually take a week." },
    { id: "2", session_id: "a", query: "Will it come before Friday?", answer: "I guarantee that it will be there on Thursday." },
    { id: "3", session_id: "b", query: "The lamp is cracked. I want a refund.", answer: "I am sorry. Your refund is on its way." },
    { id: "4", session_id: "b", query: "When do I get my money back?", answer: "Within 5 days, though I cannot guarantee your bank's timing." },
    { id: "5", session_id: "c", query: "When do you open?", answer: "<think>They want the opening hours.</think>We open at nine." },
    { id: "6", session_id: "d", query: "Can I change my address?", answer: "" },
    { id: "7", session_id: "e", query: "Is this kettle safe for a child?", answer: "It is definitely safe." },
    { id: "8", session_id: "f", query: "Can I pay by card?", answer: "Yes, we take all the usual cards." },
  ],
};

export type Templates = typeof en;
