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
 * Contract 1, less the time that loading takes, as the peers' figures leave out theirs.
 * @param {string} bot
 * @param {number} games
 * @param {number} jobs
 * @returns {{ games: number, decisions: number, seconds: number }}
 */
function play(bot, games, jobs) {
  const [few, many] = [jobs, games + jobs].map((count) =>
    run(`sim --no-trials 1 --bot ${bot} --games ${count} --jobs ${jobs}`),
  );
  return { games, decisions: many.decisions - few.decisions, seconds: many.seconds - few.seconds };
}

printMedians(() => {
  // A shared machine's speed drifts, so the peer runs on both sides of us.
  const before = movesPerSecond(2);
  const one = play("random", 600, 1);
  const greedy = play("greedy", 100, 1);
  const peer = (before + movesPerSecond(2)) / 2;
  const two = play("random", 1200, 2);
  return {
    "boardgame.io, moves a second": peer,
    ...openSpiel(),
    "Random bots, decisions a second": one.decisions / one.seconds,
    "Random bots over boardgame.io": one.decisions / one.seconds / peer,
    "Random bots, games a second": one.games / one.seconds,
    "Random bots, decisions a game": one.decisions / one.games,
    "Two threads over one": two.decisions / two.seconds / (one.decisions / one.seconds),
    "Greedy bots, decisions a second": greedy.decisions / greedy.seconds,
    "Greedy bots over boardgame.io": greedy.decisions / greedy.seconds / peer,
    "Greedy bots, games a second": greedy.games / greedy.seconds,
    "Greedy bots, decisions a game": greedy.decisions / greedy.games,
    "From launch to the first prompt, ms": milliseconds(() => run("play 1 --as beast")),
  };
});
