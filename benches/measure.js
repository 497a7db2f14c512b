// What the benchmarks share: running the program, and printing the medians of several rounds.

const { execFileSync } = require("node:child_process");
const path = require("node:path");

const ROUNDS = 5;
const program = process.env.HUNTMASTER ?? path.join(__dirname, "..", "target", "release", "huntmaster");
exports.program = program;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * Runs the program, and returns each line of its JSON.
 * @param {string[]} words
 * @param {string} [folder]
 * @param {string} [input]
 * @returns {any[]}
 */
exports.lines = (words, folder = __dirname, input = "") => {
  const output = execFileSync(program, [...words, "--json"], { cwd: folder, input, encoding: "utf8", maxBuffer: 1e9 });
  return output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
};

/**
 * Runs the program, and returns the first line of its JSON.
 * @param {string} line
 * @param {string} [folder]
 * @returns {any}
 */
exports.run = (line, folder) => exports.lines(line.split(" "), folder)[0];

/**
 * @param {() => unknown} work
 * @returns {number}
 */
exports.milliseconds = (work) => {
  const start = performance.now();
  work();
  return performance.now() - start;
};

/**
 * Each round measures every figure, so that a busy moment hits both sides of a ratio alike.
 * @param {() => Record<string, number>} round
 */
exports.printMedians = (round) => {
  const rounds = Array.from({ length: ROUNDS }, round);
  console.log("".padEnd(56) + ["median", "least", "most"].map((title) => title.padStart(10)).join(""));
  for (const figure of Object.keys(rounds[0])) {
    const values = rounds.map((figures) => figures[figure]);
    const shown = [median(values), Math.min(...values), Math.max(...values)];
    console.log(figure.padEnd(56) + shown.map((value) => value.toFixed(value < 100 ? 2 : 0).padStart(10)).join(""));
  }
};
