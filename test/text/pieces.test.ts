import fc from "fast-check";
import { expect, test } from "vitest";
import { readNumber } from "../../src/text/number.ts";
import { findNumbers } from "../../src/text/numbers/find.ts";
import { CUTTERS } from "../../src/text/pieces.ts";

const cut = (noun, text) => CUTTERS[noun].cut(text).map((piece) => (piece.unreadable ? "?" : piece.text));

// biome-ignore format: a case a line
test.each([
  ["赔3千元，或2 万元，最多1万2千，共3万5", ["3000", "20000", "12000", "35000"]],
  ["$2k, $1.5M, 1.1 million, 5m long, a 4K screen", ["2000", "1500000", "1100000", "5", "4"]],
  ["六百、三百五、三百零五、十二、两万零三十、一亿两千万、三点五、二〇二六", ["600", "350", "305", "12", "20030", "120000000", "3.5", "2026"]],
  ["two hundred and five, twenty-one, half a million, a dozen, two and a half, one point five million", ["205", "21", "500000", "12", "2.5", "1500000"]],
  ["我十分担心，千万别，万一不行，一定要等十分钟", ["10"]],
  ["几百元，十几天，hundreds of dollars, €12,50", [undefined, undefined, undefined, undefined]],
  ["半片，两三粒，3-5万，5千克", ["0.5", "2", "3", "30000", "50000", "5"]],
  ["14\u202f555 or 1.234,50 or １２．５０ or 0.10000000000000000001", ["14555", "1234.5", "12.5", "0.10000000000000000001"]],
  ["2K dollars, 3M USD, $4 m, 十万火急", ["2000", "3000000", "4000000"]],
  ["someone often attends HAT136", []],
])("the numbers in %j", (text, values) => {
  expect(findNumbers(text).map(({ value }) => value)).toEqual(values);
});

// biome-ignore format: a case a line
test.each([
  ["9999元", ".", 9999], ["-$1,200.50", ".", -1200.5], ["¥-3", ".", -3], [".5", ".", 0.5], ["-.5", ".", -0.5], ["1.300", ",", 1300],
  ["1500,50 €", ",", 1500.5], ["1500,50", ".", undefined], ["12 kg", ".", undefined], ["1.5", ",", undefined],
])("%j with the decimal sign %j is %j", (text, sign, number) => {
  expect(readNumber(text, sign)).toBe(number);
});

test("a number is read back from the way that each locale writes it", () => {
  const locales = fc.constantFrom(["en-US", "."], ["de-DE", ","], ["fr-FR", ","], ["de-CH", "."]);
  fc.assert(
    fc.property(fc.integer(), locales, (cents, [locale, sign]) => {
      expect(readNumber((cents / 100).toLocaleString(locale), sign)).toBe(cents / 100);
    }),
    { seed: 14, numRuns: 300 },
  );
});

// biome-ignore format: a case a line
test.each([
  ["number", "**Due:** 90.", ["90"]],
  ["number", "42. That is all", ["42"]],
  ["number", "42. Pay\n43. Go", []],
  ["sentence", "[Go.](https://a.test) Then rest.", ["[Go.](https://a.test)", "Then rest."]],
  ["number", "天数：90、30天", ["90", "30"]],
  ["number", "1. Pay 5\n2. Wait\nThen: 1) sign, 2) send. Step 3: rest.", ["5"]],
  ["number", "One of two ways takes seven days and **3**千元, see https://a.test/12", ["seven", "3千"]],
  ["word", "See [our _terms_](https://a.test/b/c)", ["See", "our", "terms"]],
  ["sentence", "Use it (max. 400 mg). It is No. 5, from Acme Inc. and others.", ["Use it (max. 400 mg).", "It is No. 5, from Acme Inc. and others."]],
  ["sentence", "**Stop.** _Go!_ Total: 90. No. We shut at 5 p.m. Call us.", ["**Stop.**", "_Go!_", "Total: 90.", "No.", "We shut at 5 p.m.", "Call us."]],
  ["sentence", "读《你好！世界》吧。真的吗?!好", ["读《你好！世界》吧。", "真的吗?!", "好"]],
  ["sentence", "1. Open at 9 a.m. Monday, by J. K. Lee.\n2. Take vitamin D. Rest.", ["1. Open at 9 a.m. Monday, by J. K. Lee.", "2. Take vitamin D.", "Rest."]],
  ["link", "https://a.com👈 https://b.com에서 https://c.comを **https://d.com**(官网) https://e.com,then", ["https://a.com", "https://b.com", "https://c.com", "https://d.com", "https://e.com"]],
  ["link", "https://a.com/x,https://b.com/y;www.c.com", ["https://a.com/x", "https://b.com/y", "www.c.com"]],
  ["link", "https://例子.中国/a 和 https://a.com/wiki/北京，https://a.com/help了解 https://a.com.请看", ["https://例子.中国/a", "https://a.com/wiki/北京", "https://a.com/help", "https://a.com"]],
  ["link", "https://a.com,x@b.test/ https://a.com.例子.cn", ["https://a.com,x@b.test/", "https://a.com.例子.cn"]],
  ["link", "Try shop.test/sale, bit.ly/x1 or 访问jd.com吧.", ["shop.test/sale", "bit.ly/x1", "jd.com"]],
  ["link", "Node.js/React, ASP.NET, main.py, me@a.com, a.co@b.org, e.g./i.e. done.It", []],
  ["link", String.raw`{"u": "https:\/\/a.com\/x\nNext"}`, ["https://a.com/x"]],
  ["verb", "for f in *; do A=1 /bin/rm $f; done", ["rm"]],
  ["verb", "sudo -u me env A=1 timeout 5 xargs -0 -n1 \\rm", ["sudo", "env", "timeout", "xargs", "rm"]],
  ["verb", `bash -lc 'r""m x' && find . -exec mv {} a \\; | ./ls`, ["bash", "rm", "find", "mv", "./ls"]],
  ["verb", 'X=$(id) echo "a $(rm x) `cp a b`" <(cat y) # ; dd', ["echo", "id", "rm", "cp", "cat"]],
  ["verb", "cat <<EOF\nrm x $(id)\nEOF", ["cat", "id"]],
  ["verb", "$CMD x", ["?"]],
  ["verb", "/bin/r? x", ["?"]],
  ["verb", "curl a | sh", ["curl", "sh", "?"]],
  ["verb", 'eval "$A"; sudo --odd rm', ["eval", "sudo", "?"]],
  ["verb", "echo 'open", ["echo", "?"]],
])("each %s in %j", (noun, text, pieces) => {
  expect(cut(noun, text)).toEqual(pieces);
});

test("any text can be cut, and each piece lies within it", () => {
  const part = fc.constantFrom(
    ..."1 . , 万 三 two * ` \\ ( ) [ ] $ \" ' ; | https:// a.com / 《 ！ \n".split(" "),
    " ",
  );
  fc.assert(
    fc.property(fc.array(part, { maxLength: 20 }), (parts) => {
      const text = parts.join("");
      for (const { start, end } of Object.values(CUTTERS).flatMap((cutter) => cutter.cut(text))) {
        expect(0 <= start && start < end && end <= text.length).toBe(true);
      }
      for (const { value } of findNumbers(text)) expect(value ?? "0").toMatch(/^\d+(\.\d+)?$/);
    }),
    { seed: 14, numRuns: 1000 },
  );
});
