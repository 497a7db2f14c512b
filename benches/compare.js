// Measures Huntmaster beside boardgame.io in one run.

const { movesPerSecond } = require("./boardgame-io.js");
const { milliseconds, printMedians, run } = require("./measure.js");

printMedians(() => {
  const peer = movesPerSecond(2.5);
  const { games, decisions, seconds } = run("sim 1 --games 500 --jobs 1");
  return {
    "boardgame.io, moves a second": peer,
    "Huntmaster, decisions a second": decisions / seconds,
    "Huntmaster over boardgame.io": decisions / seconds / peer,
    "Huntmaster, games a second": games / seconds,
    "Huntmaster, decisions a game": decisions / games,
    "Huntmaster, ms to the first prompt": milliseconds(() => run("play 1 --as beast")),
  };
});
