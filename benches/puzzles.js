// How often the bots solve each puzzle of a folder: `node puzzles.js FOLDER GAMES SEED`. The other side plays at random.

const fs = require("node:fs");
const path = require("node:path");
const { lines } = require("./measure.js");

const [folder, games = "8", seed = "1"] = process.argv.slice(2);
if (!folder) throw new Error("Name a folder of puzzles, such as ../tests/puzzles/harder.");

const puzzles = fs.readdirSync(folder).filter((name) => name.endsWith(".lua") && !name.endsWith(".test.lua"));
for (const kind of ["greedy", "search"]) {
  const solved = puzzles.filter((name) => {
    const file = path.resolve(folder, name);
    const team = fs.readFileSync(file, "utf8").match(/^-- solver: (.*)/)[1];
    const bots = ["--bot=random", `--bot=${team}=${kind}`];
    const [{ wins }] = lines(["sim", file, `--games=${games}`, `--seed=${seed}`, "--no-trials", ...bots]);
    console.log(`${kind}, ${name}: ${wins[team]} of ${games}`);
    return 4 * wins[team] >= 3 * games;
  });
  console.log(`${kind} wins three times in four in ${solved.length} of ${puzzles.length} puzzles.`);
}
