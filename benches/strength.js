// Does every team of every contract win more with greedy bots than with random ones, against the same opponents?
// Arguments name the contracts to try. By default, all.

const path = require("node:path");
const { lines } = require("./measure.js");

const root = path.join(__dirname, "..");

// A team that wins every game against random opponents, or none against greedy ones, shows nothing against them.
// So it gets both, and more games only while no difference shows. Each trial has seeds of its own.
const TRIALS = [
  ["random", 16],
  ["greedy", 24],
  ["random", 100],
  ["greedy", 100],
  ["random", 600],
].slice(0, Number(process.env.TRIALS ?? 5));

/**
 * @param {string} contract
 * @param {string} team
 * @returns {{ isBetter: boolean, words: string } | undefined} Nothing for a team that the rules play.
 */
function measure(contract, team) {
  const results = [];
  for (const [seed, [opponents, games]] of TRIALS.entries()) {
    const words = ["sim", contract, `--games=${games}`, `--seed=${seed}`, `--bot=${opponents}`];
    if (seed === 0) {
      const [{ bots }] = lines([...words.slice(0, 2), "--games=1", "--bot=random", `--bot=${team}=greedy`], root);
      if (!Object.values(bots).includes("greedy")) return undefined;
    }
    const [random, greedy] = lines([...words, `--bot=${team}=random,greedy`], root);
    const result = `${random.wins[team]} to ${greedy.wins[team]} of ${games} against ${opponents}`;
    if (greedy.differences[team]?.interval[0] > 0) return { isBetter: true, words: `${team} ${result}` };
    results.push(result);
  }
  return { isBetter: false, words: `${team} SHOWS NO GAIN (${results.join(", ")})` };
}

const named = process.argv.slice(2);
const contracts = named.length > 0 ? named : lines(["list"], root).map(({ id }) => id);
let passed = 0;
for (const contract of contracts) {
  const [{ wins }] = lines(["sim", contract, "--games=1", "--bot=random"], root);
  const teams = Object.keys(wins).flatMap((team) => measure(contract, team) ?? []);
  passed += Number(teams.every(({ isBetter }) => isBetter));
  console.log(`${contract}: ${teams.map(({ words }) => words).join("; ")}`);
}
console.log(`Every team gains in ${passed} of ${contracts.length} contracts.`);
