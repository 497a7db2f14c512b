// Measures Huntmaster beside boardgame.io and OpenSpiel in one run. PYTHON names a Python that has OpenSpiel.

const { execFileSync } = require("node:child_process");
const path = require("node:path");
const { movesPerSecond } = require("./boardgame-io.js");
const { milliseconds, printMedians, run } = require("./measure.js");

/** @returns {Record<string, number>} */
function openSpiel() {
  const output = execFileSync(process.env.PYTHON ?? "python3", [path.join(__dirname, "open-spiel.py")]);
  const rates = Object.entries(JSON.parse(output.toString()));
  return Object.fromEntries(rates.map(([game, rate]) => [`OpenSpiel, ${game}, decisions a second`, rate]));
}

/**
 * Random play, less the time that loading takes, as the peers' figures leave out theirs.
 * @param {number} games
 * @param {number} jobs
 * @returns {{ games: number, decisions: number, seconds: number }}
 */
function randomPlay(games, jobs) {
  const [few, many] = [jobs, games + jobs].map((count) =>
    run(`sim --no-trials 1 --bot random --games ${count} --jobs ${jobs}`),
  );
  return { games, decisions: many.decisions - few.decisions, seconds: many.seconds - few.seconds };
}

printMedians(() => {
  // A shared machine's speed drifts, so the peer runs on both sides of us.
  const before = movesPerSecond(2);
  const one = randomPlay(600, 1);
  const peer = (before + movesPerSecond(2)) / 2;
  const two = randomPlay(1200, 2);
  const greedy = run("sim --no-trials 1 --games 250 --jobs 2");
  return {
    "boardgame.io, moves a second": peer,
    ...openSpiel(),
    "Random bots, decisions a second": one.decisions / one.seconds,
    "Random bots over boardgame.io": one.decisions / one.seconds / peer,
    "Random bots, games a second": one.games / one.seconds,
    "Random bots, decisions a game": one.decisions / one.games,
    "Two threads over one": two.decisions / two.seconds / (one.decisions / one.seconds),
    "Greedy bots on two threads, games a second": greedy.games / greedy.seconds,
    "Greedy bots on two threads, seconds for 1,000 games": (1000 * greedy.seconds) / greedy.games,
    "Greedy bots, decisions a game": greedy.decisions / greedy.games,
    "From launch to the first prompt, ms": milliseconds(() => run("play 1 --as beast")),
  };
});
