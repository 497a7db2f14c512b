// Does every team of every contract win more with greedy bots than with random ones, against the same opponents?
// Arguments name the contracts to try. By default, all.

const { lines } = require("./measure.js");

// A team that wins every game against random opponents, or none against greedy ones, shows nothing against them.
// So it gets both, and more games while no difference shows. Each trial has seeds of its own.
const TRIALS = [
  { opponents: "random", games: 16 },
  { opponents: "greedy", games: 24 },
  { opponents: "random", games: 80 },
  { opponents: "greedy", games: 100, needsPromise: true },
  { opponents: "random", games: 400, needsPromise: true },
  { opponents: "greedy", games: 400, needsPromise: true },
];

/**
 * @param {string} contract
 * @param {string} team
 * @returns {{ gains: boolean, words: string }}
 */
function measure(contract, team) {
  const results = [];
  const [promising, hopeless] = [new Set(), new Set()];
  for (const [seed, { opponents, games, needsPromise }] of TRIALS.entries()) {
    if (hopeless.has(opponents) || (needsPromise && !promising.has(opponents))) continue;
    const bots = [`--bot=${opponents}`, `--bot=${team}=random,greedy`];
    const [random, greedy] = lines(["sim", contract, `--games=${games}`, `--seed=${seed}`, "--no-trials", ...bots]);
    const result = `${random.wins[team]} to ${greedy.wins[team]} of ${games} against ${opponents}`;
    if (greedy.differences[team]?.interval[0] > 0) return { gains: true, words: `${team} ${result}` };
    if (greedy.wins[team] > random.wins[team]) promising.add(opponents);
    if (random.wins[team] === games && opponents === "random") {
      hopeless.add("random");
      promising.add("greedy");
    }
    results.push(result);
  }
  return { gains: false, words: `${team} SHOWS NO GAIN (${results.join(", ")})` };
}

const named = process.argv.slice(2);
const contracts = named.length > 0 ? named : lines(["list"]).map(({ id }) => id);
let passed = 0;
for (const contract of contracts) {
  const [{ teams, bots }] = lines(["sim", contract, "--games=1", "--no-trials", "--bot=random", "--jobs=1"]);
  const played = Object.keys(teams).filter((team) => teams[team].some((seat) => seat in bots));
  const results = [];
  const allGain = played.every((team) => {
    results.push(measure(contract, team));
    return results.at(-1).gains;
  });
  passed += Number(allGain);
  console.log(`${contract}: ${results.map(({ words }) => words).join("; ")}`);
}
console.log(`Every team gains in ${passed} of ${contracts.length} contracts.`);
