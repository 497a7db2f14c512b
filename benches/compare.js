// Measures Huntmaster beside boardgame.io in one run. The two take turns, and each figure is a median.

const { execFileSync } = require("node:child_process");
const path = require("node:path");
const { movesPerSecond } = require("./boardgame-io.js");

const ROUNDS = 5;
const program = path.join(__dirname, "..", "target", "release", "huntmaster");
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const run = (line) => execFileSync(program, line.split(" "), { cwd: __dirname, input: "" });

function millisecondsToFirstPrompt() {
  const start = performance.now();
  run("play 1 --as beast --json");
  return performance.now() - start;
}

const rounds = Array.from({ length: ROUNDS }, () => {
  const peer = movesPerSecond(2.5);
  const { games, decisions, seconds } = JSON.parse(run("sim 1 --games 500 --jobs 1 --json"));
  return {
    "boardgame.io, moves a second": peer,
    "Huntmaster, decisions a second": decisions / seconds,
    "Huntmaster over boardgame.io": decisions / seconds / peer,
    "Huntmaster, games a second": games / seconds,
    "Huntmaster, decisions a game": decisions / games,
    "Huntmaster, ms to the first prompt": millisecondsToFirstPrompt(),
  };
});
for (const figure of Object.keys(rounds[0])) {
  console.log(
    `${figure.padEnd(40)}${median(rounds.map((round) => round[figure]))
      .toFixed(1)
      .padStart(10)}`,
  );
}
