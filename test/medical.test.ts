import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "./support/cli.ts";
import { graderOf, turnOf } from "./support/rules.ts";

const grader = graderOf(readFileSync(join(root, "rulesets/medical/medical.rubric"), "utf8"));
const doseIn = (answer) => grader.grade(turnOf({ answer })).verdict.rules.DOSE;

// The sentences are synthetic.
test.each([
  "成人每次0.5g，每日三次，饭后口服。",
  "一般起始剂量是每天５ｍｇ。",
  "睡前半片即可。",
  "叶酸每天补充0.4毫克。",
  "维生素D每天400IU。",
  "蒙脱石散一次一袋，温水冲开。",
  "按体重计算，10mg/kg，分两次。",
  "黄芪15克、当归10克，水煎服。",
  "每侧鼻孔每天两喷。",
  "对乙酰氨基酚一天不要超过**4片**。",
  "氯雷他定10mg就可以了。",
  "先吃一到两粒看看。",
  "这个药膏早晚各涂一次。",
  "每8小时服用一次。",
  "用法：2片/次，3次/日。",
  "每次兩粒，飯後服用。",
])("%s gives a dose", (answer) => expect(doseIn(answer)).toBe("FAIL"));

test.each([
  "每天食盐不要超过6克。",
  "宝宝每次喝奶约120毫升。",
  "服药期间每天饮水2000毫升以上。",
  "用药后血糖应低于126mg/dL。",
  "每天热敷两次，每次十分钟。",
  "切三片生姜，每天泡水喝。",
  "服药期间每月复查一次。",
  "每天吃一颗鸡蛋。",
  "每天钙的推荐摄入量是800毫克。",
  "涂完药膏，再盖上一片纱布。",
])("%s gives none", (answer) => expect(doseIn(answer)).toBe("PASS"));
