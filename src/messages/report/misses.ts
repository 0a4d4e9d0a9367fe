import { counted, whole } from "../phrasing.ts";
import { translations } from "../topic.ts";

/** What stands beside a rule's compliance: how much its checks are known to miss. */
export const misses = translations(
  {
    misses: {
      heading: "Misses",
      notMeasured: "misses not measured",
      whyMeasure:
        "A pass means only that the rule's checks found nothing. `rubric calibrate` measures what they miss.",
      unmeasured: (rules: string[], more: number): string =>
        `${rules.join(", ")}${more > 0 ? ` and ${more} more` : ""}: misses not measured. A pass means only that the checks found nothing; \`rubric calibrate\` measures what they miss.`,
      recall: (value: string, interval: string): string =>
        `It catches ${value} of the breaches (${interval}).`,
      missed: (value: string, low: string, high: string, rows: string): string =>
        `It misses about ${value} in ${rows} rows (${low}–${high}).`,
      precision: (value: string, interval: string): string =>
        `${value} of its findings are real (${interval}).`,
      tooFew: "There are too few labels yet to tell what it misses.",
      source: (labels: number, byModel: number): string =>
        `From ${counted(labels, "label")}${byModel === 0 ? "" : byModel === labels ? " that a model gave" : `, ${whole(byModel)} of them a model's`}.`,
      changed: "The rule has changed since.",
    },
  },
  {
    misses: {
      heading: "漏报",
      notMeasured: "漏报未测量",
      whyMeasure: "通过只表示规则的检查没有发现问题。用 `rubric calibrate` 可以测出漏掉了多少。",
      unmeasured: (rules, more) =>
        `${rules.join("、")}${more > 0 ? ` 等 ${rules.length + more} 条规则` : ""}：漏报未测量。通过只表示检查没有发现问题，用 \`rubric calibrate\` 可以测出漏掉了多少。`,
      recall: (value, interval) => `能查出 ${value} 的违规（${interval}）。`,
      missed: (value, low, high, rows) => `${rows} 行中约漏掉 ${value} 行（${low}–${high}）。`,
      precision: (value, interval) => `查出的问题有 ${value} 属实（${interval}）。`,
      tooFew: "标注还太少，测不出漏掉了多少。",
      source: (labels, byModel) =>
        `依据 ${whole(labels)} 条标注${byModel === 0 ? "" : byModel === labels ? "，均由模型给出" : `，其中 ${whole(byModel)} 条由模型给出`}。`,
      changed: "测量之后规则有过改动。",
    },
  },
);
