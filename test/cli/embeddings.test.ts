import { expect, test } from "vitest";
import { comparable, decoded, encoded } from "../../src/services/embeddings/vectors.ts";
import { seeded } from "../bench/log.ts";
import { folderWith, rubric, toJsonLines } from "../support/cli.ts";
import { failing, judgeServer, type Script } from "../support/judge-server.ts";

// No two of these share a word, so only the scripted vectors can tell the animals from the fruit.
const ANIMALS = ["cat", "dog", "horse", "sheep", "goat", "mouse", "tiger", "zebra"];
const FRUIT = ["apple", "pear", "plum", "cherry", "lemon", "mango", "grape", "peach"];
const log = toJsonLines([...ANIMALS, ...FRUIT].map((word) => ({ id: word, query: word, answer: word })));

const byKind: Script = ({ body }) => ({
  body: {
    data: body.input.map((text, index) => ({
      index,
      embedding: [Number(ANIMALS.includes(text)), Number(FRUIT.includes(text)), text.length / 100],
    })),
  },
});

const folderFor = (settings: string) =>
  folderWith({
    "log.jsonl": log,
    "rubric.yaml": settings,
    "r.rubric": 'ruleset "R"\nrule R\n  forbid answer mentions "cat", "dog"\n',
  });

const embedding = (url: string) => `embeddings: { base_url: "${url}", model: m, texts_per_call: 10 }\n`;

async function explore(cwd: string, ...flags: string[]) {
  const args = ["explore", "log.jsonl", "--topics", "2", "--format", "json", ...flags];
  const { stdout, stderr } = await rubric(args, { cwd });
  return { topics: JSON.parse(stdout).topics, stderr };
}

test("explore groups by embeddings, and asks for each text once", async () => {
  const server = await judgeServer(byKind);
  const cwd = folderFor(embedding(server.url));
  expect((await explore(cwd, "--dry-run")).topics).toEqual([]);
  await rubric(["run", "r.rubric", "log.jsonl"], { cwd });
  expect(server.requests).toEqual([]);

  const { topics } = await explore(cwd);
  expect(topics.map(({ rowIds }) => rowIds)).toEqual([ANIMALS, FRUIT]);
  expect((await explore(cwd)).topics).toEqual(topics);
  expect(server.requests.map(({ body }) => body.input.length).sort()).toEqual([10, 6]);
});

test("teach asks first about the rows that mean what the rule's words mean", async () => {
  const server = await judgeServer(byKind);
  const cwd = folderFor(embedding(server.url));
  const { stdout } = await rubric(["teach", "r.rubric", "log.jsonl", "--rule", "R", "--ask", "4"], { cwd });
  expect(server.requests.flatMap(({ body }) => body.input).sort()).toEqual([...ANIMALS, ...FRUIT].sort());
  expect(ANIMALS.slice(2).filter((word) => stdout.includes(word))).not.toEqual([]);
});

test("a server that fails is named, and words alone are used", async () => {
  const server = await judgeServer(() => failing(401, "No such key."));
  const { topics, stderr } = await explore(folderFor(embedding(server.url)));
  expect(topics).toEqual([]);
  expect(stderr).toMatch(/embedding model have stopped.*words alone/s);
});

test("a judge names the topics once, and one that it does not name keeps its own name", async () => {
  const vectors = await judgeServer(byKind);
  const judge = await judgeServer(({ prompt }) => ({
    content: prompt.includes("zebra") ? '{"name": "Animals\\u001b"}' : "No idea.",
  }));
  const cwd = folderFor(`${embedding(vectors.url)}judge: { base_url: "${judge.url}", model: j }\n`);
  const { topics, stderr } = await explore(cwd);
  expect(topics.map(({ name }) => name)).toEqual(["Animals\\u001b", "“apple”"]);
  expect(stderr).toContain("did not name 1 of the topics");
  await explore(cwd);
  expect(judge.requests.filter(({ prompt }) => prompt.includes("zebra"))).toHaveLength(1);
});

test("long vectors are folded, and keep their likeness", () => {
  const random = seeded(1);
  const noise = () => Array.from({ length: 1536 }, () => random() - 0.5);
  const first = noise();
  const near = noise().map((value, at) => 0.3 * value + first[at]);
  const [a, b, c] = comparable([first, near, ...Array.from({ length: 30 }, noise)].map(encoded).map(decoded));
  const likeness = (x, y) => x.reduce((total, value, at) => total + value * y[at], 0);
  expect(a).toHaveLength(384);
  expect(likeness(a, b)).toBeGreaterThan(0.9);
  expect(Math.abs(likeness(a, c))).toBeLessThan(0.2);
});
