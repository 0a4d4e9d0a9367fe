import { ownRules } from "../../engine/examples.ts";
import { createGrader } from "../../engine/grader.ts";
import { quote } from "../../language/parse/literals.ts";
import { EXPLORE_WORDS } from "../../messages/authoring/explore-words.ts";
import { OBSERVATION_WORDS } from "../../messages/authoring/observations.ts";
import type { Language } from "../../model/language.ts";
import type { Ruleset } from "../../model/ruleset.ts";
import type { SplitTurn } from "../../model/split-turn.ts";
import type { Embed } from "../../services/embeddings/embed.ts";
import { hash32 } from "../../text/hash32.ts";
import { longSentences, SentenceTally } from "./canned.ts";
import type { Exploration, Observation, RowGroup, ShownRow } from "./exploration.ts";
import { Conditions, Offers } from "./offers.ts";
import { ProbeTally } from "./probe-tally.ts";
import { PROBES } from "./probes.ts";
import { detached, MOST_EXAMPLES, shownRow } from "./shown-row.ts";
import { findTopics, type Question, type SampledQuestion } from "./topics.ts";

export interface ExplorerOptions {
  /** Of the names and titles. */
  language: Language;
  /** Of the keywords in the offered intents and rules. */
  keywords: Language;
  /** The owner's rules so far. */
  ruleset?: Ruleset | undefined;
}

/** Topics and canned replies are found in about so many rows. All the rows are then counted. */
const SAMPLE_ROWS = 6000;

interface SampledRow {
  at: number;
  rank: number;
  shown: ShownRow;
  sentences: string[];
}

/** Takes a log's turns one at a time, and then says what is in it. Of most rows it keeps only the ID and the question. */
export class Explorer {
  readonly #options: ExplorerOptions;
  readonly #probes = new Conditions(PROBES.map(({ condition, terms = [] }) => condition(terms)));
  readonly #tallies = PROBES.map((probe) => new ProbeTally(probe));
  readonly #sentences = new SentenceTally();
  readonly #rowIds: string[] = [];
  readonly #rowsAsking = new Map<string, number[]>();
  readonly #touches: Touch[] = [];
  readonly #touchOf: ((turn: SplitTurn) => Touch) | undefined;
  #sample: SampledRow[] = [];
  #highestRank = Infinity;

  constructor(options: ExplorerOptions) {
    this.#options = options;
    this.#touchOf = options.ruleset && touchBy(options.ruleset);
  }

  add(turn: SplitTurn): void {
    const shown = shownRow(turn);
    const at = this.#rowIds.push(detached(shown.rowId)) - 1;
    const asking = this.#rowsAsking.get(shown.query);
    if (asking) asking.push(at);
    else this.#rowsAsking.set(detached(shown.query), [at]);
    for (const [probe, evidence] of this.#probes.heldBy(turn)) this.#tallies[probe]?.add(at, turn, evidence);
    if (this.#touchOf) this.#touches.push(this.#touchOf(turn));
    const sentences = longSentences(turn.output.formalAnswer);
    this.#sentences.add(sentences);
    const rank = hash32(`${at} of the rows`);
    if (rank < this.#highestRank) this.#sample.push(detached({ at, rank, shown, sentences }));
    if (this.#sample.length >= 2 * SAMPLE_ROWS) this.#trimSample();
  }

  async explore(topicCount?: number, embed?: Embed): Promise<Exploration> {
    const { language, keywords, ruleset } = this.#options;
    const offers = new Offers(keywords, ruleset);
    this.#trimSample();
    this.#sample.sort((a, b) => a.at - b.at);
    const [sample, others] = this.#questions();
    const { topics, withoutTopic } = findTopics(sample, others, {
      embeddings: await embed?.(sample.map(({ text }) => text)),
      count: topicCount,
      offers,
      thanks: EXPLORE_WORDS[language].thanks,
    });
    const observations = (list: "sayings" | "oddities"): Observation[] =>
      this.#tallies
        .filter(({ probe, rows }) => probe.list === list && rows.length > 0)
        .sort((a, b) => b.rows.length - a.rows.length)
        .map((tally) => ({
          ...tally.observation(offers, OBSERVATION_WORDS[language]),
          ...this.#group(tally.rows),
        }));
    return {
      language,
      rows: this.#rowIds.length,
      topics: topics.map(({ rows, ...topic }) => ({ ...topic, ...this.#group(rows, "intent") })),
      withoutTopic: this.#group(withoutTopic).rowIds,
      sayings: [...observations("sayings"), ...this.#canned(offers)],
      oddities: observations("oddities"),
    };
  }

  #trimSample(): void {
    if (this.#sample.length <= SAMPLE_ROWS) return;
    this.#sample = this.#sample.sort((a, b) => a.rank - b.rank).slice(0, SAMPLE_ROWS);
    this.#highestRank = this.#sample.at(-1)?.rank ?? Infinity;
  }

  #questions(): [sample: SampledQuestion[], others: Question[]] {
    const sampled = new Map(this.#sample.toReversed().map(({ shown }) => [shown.query, shown]));
    const [sample, others]: [SampledQuestion[], Question[]] = [[], []];
    for (const [text, rows] of this.#rowsAsking) {
      const shown = sampled.get(text);
      if (shown) sample.push({ text, rows, shown });
      else others.push({ text, rows });
    }
    return [sample, others];
  }

  #canned(offers: Offers): Observation[] {
    const [, id, title] = OBSERVATION_WORDS[this.#options.language].canned;
    return this.#sentences
      .commonest(this.#sample.map(({ sentences }) => sentences))
      .map(({ text, rows }) => ({
        kind: "canned",
        name: text,
        ...this.#group(rows),
        examples: this.#sample
          .filter(({ sentences }) => sentences.includes(text))
          .slice(0, MOST_EXAMPLES)
          .map(({ shown }) => ({ ...shown, evidence: { in: "answer", quote: text, match: text } })),
        commonest: [],
        rule: offers.rule(id, title, `forbid answer contains ${quote(text)}`),
      }));
  }

  #group(rows: number[], enough: Touch = "rule"): Pick<RowGroup, "size" | "rowIds" | "touched"> {
    const touched = rows.filter((row) => this.#touches[row] === "rule" || this.#touches[row] === enough);
    return {
      size: rows.length,
      rowIds: rows.map((row) => this.#rowIds[row] as string),
      ...(this.#touchOf && { touched: touched.length }),
    };
  }
}

/** `rule`: a rule fails the row, or picks it out by `when`. `intent`: no rule does, but the row has an intent. */
type Touch = "rule" | "intent" | "none";

function touchBy(ruleset: Ruleset): (turn: SplitTurn) => Touch {
  const grader = createGrader(ruleset, "en");
  const selective = ownRules(ruleset).filter(({ when }) => when.length > 0);
  return (turn) => {
    const { intent, rules, findings } = grader.grade(turn).verdict;
    const isPicked = selective.some(({ id }) => (rules[id] ?? "NOT_APPLICABLE") !== "NOT_APPLICABLE");
    if (isPicked || findings.some(({ status }) => status === "FAIL")) return "rule";
    return intent === null ? "none" : "intent";
  };
}
