// Tunes the weights of Beast's bot by self-play, and writes them back: `node tune.js MINUTES`.
//
// It is SPSA. Each trial nudges every weight up or down by chance, and plays the same seeds with those nudges and with
// their opposites. Each side's weights then move towards the version in which that side won more.

const { execFile } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { promisify } = require("node:util");
const { program } = require("./measure.js");

const SCRIPTS = path.join(__dirname, "..", "scripts", "beast");
const WEIGHTS = path.join("bot", "weights.toml");
const BOX = ["1", "19", "108", "shipwreck"];
const OTHERS = "2 5 7 15 21 23 24 26 30 37 39 40 42 53 57 61 62 63 70 82 92 101 107 109 113 118".split(" ");
const BOX_SHARE = 0.8;
const GAMES = 30;
const RATE = Number(process.env.RATE ?? 0.25);
/** The size of a nudge. That of a factor is to its logarithm. */
const NUDGES = { factors: 0.45, bonuses: 1.2 };
/** The result is the mean over this last share of the time, which evens out the noise. */
const AVERAGED = 0.3;

/** @typedef {{ line: number, sort: keyof NUDGES, side: 1 | -1, value: number }} Weight */

/**
 * @param {string[]} lines
 * @returns {Weight[]}
 */
function weightsIn(lines) {
  let section = "";
  return lines.flatMap((text, line) => {
    section = text.match(/^\[(.*)\]/)?.[1] ?? section;
    const pair = (section in NUDGES && text.match(/^\w+ = \[(.*?), (.*?)\]/)?.slice(1)) || [];
    const scaled = (number) => (section === "factors" ? Math.log(number) : number);
    return pair.map((number, nth) => ({
      line,
      sort: section,
      side: nth === 0 ? 1 : -1,
      value: scaled(Number(number)),
    }));
  });
}

/**
 * @param {string[]} lines
 * @param {Weight[]} weights
 * @param {number[]} values
 * @returns {string}
 */
function written(lines, weights, values) {
  const numbers = lines.map(() => []);
  for (const [index, { line, sort }] of weights.entries()) {
    const value = sort === "factors" ? Math.exp(values[index]).toPrecision(3) : values[index].toFixed(1);
    numbers[line].push(Number(value));
  }
  const filled = (text, line) => text.replace(/\[.*?\]/, `[${numbers[line].join(", ")}]`);
  return lines.map((text, line) => (numbers[line].length > 0 ? filled(text, line) : text)).join("\n");
}

const pick = (list) => list[Math.floor(Math.random() * list.length)];
const lines = fs.readFileSync(path.join(SCRIPTS, WEIGHTS), "utf8").split("\n");
const weights = weightsIn(lines);
const [start, span] = [Date.now(), Number(process.argv[2]) * 60_000];
const sums = weights.map(() => 0);
let [trials, summed] = [0, 0];

async function work() {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), "tune-"));
  fs.cpSync(SCRIPTS, path.join(root, "scripts", "beast"), { recursive: true });
  while (Date.now() < start + span) {
    const nudges = weights.map(({ sort }) => pick([-1, 1]) * NUDGES[sort]);
    const [contract, seed] = [pick(Math.random() < BOX_SHARE ? BOX : OTHERS), Math.floor(Math.random() * 1e9)];
    const [centre, leads] = [weights.map(({ value }) => value), []];
    for (const sign of [1, -1]) {
      const values = centre.map((value, index) => value + sign * nudges[index]);
      fs.writeFileSync(path.join(root, "scripts", "beast", WEIGHTS), written(lines, weights, values));
      const words = [
        "sim",
        contract,
        `--games=${GAMES}`,
        `--seed=${seed}`,
        "--no-trials",
        "--jobs=1",
        "--json",
        `--root=${root}`,
      ];
      const { wins } = JSON.parse((await promisify(execFile)(program, words)).stdout);
      leads.push((wins.beast - wins.hunters) / (2 * GAMES));
    }
    for (const [index, weight] of weights.entries()) {
      weight.value += (RATE * weight.side * nudges[index] * (leads[0] - leads[1])) / 2;
    }
    trials += 1;
    if (Date.now() > start + span * (1 - AVERAGED)) {
      for (const [index, { value }] of weights.entries()) sums[index] += value;
      summed += 1;
    }
  }
  fs.rmSync(root, { recursive: true });
}

Promise.all(Array.from({ length: os.availableParallelism() }, work)).then(() => {
  const means = sums.map((sum) => sum / summed);
  fs.writeFileSync(path.join(SCRIPTS, WEIGHTS), written(lines, weights, means));
  console.log(`Tuned ${weights.length} weights in ${2 * trials * GAMES} games.`);
});
