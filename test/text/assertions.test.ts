import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { Assertions } from "../../src/text/assertion/assertions.ts";
import { lexiconOf } from "../../src/text/assertion/lexicon.ts";
import { WordTable } from "../../src/text/assertion/word-table.ts";

const lexicon = lexiconOf();

/** The cue against the words between < and >, as `stance cue`, or "affirmed". */
function readingOf(marked) {
  const text = marked.replace(/[<>]/g, "");
  const stretch = { start: marked.indexOf("<"), end: marked.indexOf(">") - 1 };
  const cue = new Assertions(text, lexicon).cueAgainst(stretch);
  return cue ? `${cue.stance} ${text.slice(cue.start, cue.end)}` : "affirmed";
}

const CASES = `
  没有咳嗽、喘息或<胸闷> | denial 没有
  无发热，咳嗽，咳痰，<胸闷> | denial 无
  沒有<胸悶> | denial 沒有
  没有咳嗽但是<胸闷> | affirmed
  没有发烧，<咳嗽>很厉害 | affirmed
  没发烧 <咳嗽>三天了 | affirmed
  不仅<发烧>还咳嗽 | affirmed
  没问题马上<退款> | affirmed
  没事我给您<退款> | affirmed
  没关系可以<退款> | affirmed
  没事先<通知> | denial 没事先
  效果不错<推荐>购买 | affirmed
  不舒服<发烧>了 | affirmed
  有点不<舒服> | denial 不
  不<能退款> | denial 不能
  本店<不退款> | affirmed
  <肺炎>已排除 | denial 已排除
  不能排除<肺炎> | affirmed
  <过敏史>：无 | denial ：无
  不要在空腹时<服用> | denial 不要
  没胃口时<服用> | affirmed
  不规律的饮食会导致<胃炎> | affirmed
  不会导致<过敏> | denial 不会
  没有什么<副作用> | denial 没有
  每天不超过<四片> | affirmed
  不收取任何<手续费> | denial 不
  以保证<疗效> | affirmed
  如果<确诊>，请复查 | supposition 如果
  如果发烧，每次<两片> | affirmed
  如果发烧就吃<两片> | affirmed
  如果发烧，或者出现<皮疹>，请就医 | supposition 如果
  要<退款>的话请留言 | supposition 的话
  是<过敏>吗 | question 吗
  <发烧>可以吃布洛芬吗 | affirmed
  发烧可以吃<布洛芬>吗 | question 吗
  宝宝<发烧>怎么办 | affirmed
  <发烧>吃什么？ | affirmed
  孩子<发烧>了，要紧吗？ | affirmed
  要不要<手术> | question 要不要
  你<发烧>了？ | question ？
  I can’t <guarantee> that. | denial can’t
  I **cannot** offer a <refund>. | denial cannot
  She denies fever, chills, nausea, or <vomiting>. | denial denies
  NO EVIDENCE OF <PNEUMONIA> | denial NO
  I can't offer a voucher, a credit or a <refund>. | denial can't
  Without insurance, a <fee> applies. | affirmed
  We do not guarantee that you will get a <refund>. | denial not
  He denies nausea, reports <headache>. | affirmed
  不能保证一定会<退款> | denial 不能
  这个订单<退>不了 | denial 不了
  宝宝不吃奶，<发烧>，咳嗽 | affirmed
  No fever but a bad <cough>. | affirmed
  No fever. <Cough> since Monday. | affirmed
  No, a <refund> takes a week. | affirmed
  Order No. 12 was <cancelled>. | affirmed
  Without insurance, the <fee> is $50. | affirmed
  There is no fee of <$50>. | denial no
  It is not only <free> but fast. | affirmed
  No doubt a <refund> will come. | affirmed
  <Pneumonia> was ruled out. | denial was ruled out
  <Fever>, cough and pain were denied. | denial were denied
  <Pneumonia> has not been ruled out. | affirmed
  A <refund> is not possible. | denial not possible
  It is a <fee>-free account. | denial -free
  The fare (no bags) has a <fee>. | affirmed
  I don't know why I was <charged>. | affirmed
  If you get a <fever>, call us. | supposition If
  If it hurts, take <two tablets>. | affirmed
  If you like I can <refund> it. | affirmed
  Is there a <fee>? | question Is there
  can i get a <refund> | question can i
  Is my <fever> dangerous? | affirmed
  Why was I charged a <fee>? | affirmed
  When will I be <charged>? | affirmed
  Do not take the following:\\n- aspirin\\n- <ibuprofen> | denial not
  Do not take the following:\\n- aspirin\\nTake <ibuprofen>. | affirmed
  如果出现以下情况，请就医：\\n1. 高烧\\n2. <抽搐> | supposition 如果`;

test.each(
  CASES.trim()
    .split(/\n */)
    .map((line) => line.split(" | ")),
)("%s: %s", (marked, reading) => {
  expect(readingOf(marked.replaceAll("\\n", "\n"))).toBe(reading);
});

test("a cue always lies in the text, and outside the term", () => {
  const pieces = [
    "no ",
    "if ",
    "fee",
    ", ",
    "(",
    ")",
    ":",
    "?",
    "**",
    "没有",
    "吗",
    "的话",
    "在",
    "时",
    "\n- ",
    "-free",
    "😀",
  ];
  const texts = fc.array(fc.constantFrom(...pieces), { minLength: 1 }).map((parts) => parts.join(""));
  const holds = fc.property(texts, fc.nat(), (text, at) => {
    const start = at % text.length;
    const cue = new Assertions(text, lexicon).cueAgainst({ start, end: start + 1 });
    return !cue || (cue.start >= 0 && cue.start < cue.end && cue.end <= text.length && cue.start !== start);
  });
  fc.assert(holds, { seed: 1, numRuns: 500 });
});

test.each(["no fee, ", "没有发烧吗", "(if not ", "was ruled out "])(
  "the work on %j repeated is linear",
  (unit) => {
    const lookUps = (times) => {
      const spy = vi.spyOn(WordTable.prototype, "at");
      new Assertions(unit.repeat(times), lexicon).cueAgainst({ start: 0, end: unit.length * times });
      const count = spy.mock.calls.length;
      spy.mockRestore();
      return count;
    };
    expect(lookUps(800)).toBeLessThan(4.2 * lookUps(200));
  },
);
