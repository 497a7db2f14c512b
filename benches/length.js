// What a long game and a long run cost: a game of 30 days beside one of 3, and 1,000 games beside 100.

const { spawn } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const readline = require("node:readline");
const { lines, milliseconds, printMedians, program } = require("./measure.js");

const REPEATS = 150;
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "huntmaster-"));
const contract = (days) => `contract { game = "beast", title = "Long" }
beast_wins { killed(99, settler) }
hunters_win { dealt(99, the_beast) }
rule "Nobody is hurt" { forbid(damage { to = figure }) }
every_night { each_hunter = { needs = at_least(1, today(trails_found)), gets = { grudges(1) } } }
final_night { winner = hunters, day = ${days} }`;

/**
 * Plays to the last day, and times an answer and its undo there.
 * @param {number} days
 * @returns {Promise<{ undo: number, answers: number }>}
 */
async function playAndSave(days) {
  const words = ["play", `${days}.lua`, "--seed=1", "--json", "--no-scene", `--save=${days}.jsonl`];
  const child = spawn(program, words, { cwd: folder, stdio: ["pipe", "pipe", "inherit"] });
  const replies = readline.createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const next = async () => JSON.parse((await replies.next()).value);
  const type = (line) => {
    child.stdin.write(`${line}\n`);
    return next();
  };
  let [reply, answers, seed] = [await next(), 0, 1];
  while (!reply.log.includes(`Day ${days} dawns.`)) {
    seed = (seed * 48271) % 2147483647;
    reply = await type(`choose ${reply.prompt.options[seed % reply.prompt.options.length].id}`);
    answers++;
  }
  reply = await type(`choose ${reply.prompt.options[0].id}`);
  const start = performance.now();
  for (let nth = 0; nth < REPEATS; nth++) {
    await type(`choose ${reply.prompt.options[0].id}`);
    await type("undo");
  }
  const undo = (performance.now() - start) / REPEATS;
  child.stdin.end();
  await new Promise((resolve) => child.on("exit", resolve));
  return { undo, answers };
}

/**
 * The most memory that one thread's run holds, in MB. It reads Linux's /proc.
 * @param {number} games
 * @returns {Promise<number>}
 */
async function peakMemory(games) {
  const child = spawn(program, ["sim", "1", "--jobs=1", "--no-trials", `--games=${games}`], {
    cwd: folder,
    stdio: "ignore",
  });
  let peak = 0;
  while (child.exitCode === null) {
    const status = await fs.promises.readFile(`/proc/${child.pid}/status`, "utf8").catch(() => "");
    peak = Math.max(peak, Number(status.match(/VmHWM:\s*(\d+)/)?.[1] ?? 0) / 1024);
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  return peak;
}

async function main() {
  const played = {};
  for (const days of [3, 30]) {
    fs.writeFileSync(path.join(folder, `${days}.lua`), contract(days));
    played[days] = await playAndSave(days);
  }
  const decision = (days, bot, games) => {
    const words = [`--bot=${bot}`, `--games=${games / days}`, "--jobs=1", "--no-trials"];
    const [totals] = lines(["sim", `${days}.lua`, ...words], folder);
    return totals.seconds / totals.decisions;
  };
  const opening = (days) => {
    fs.copyFileSync(path.join(folder, `${days}.jsonl`), path.join(folder, "copy.jsonl"));
    return milliseconds(() => lines(["resume", "copy.jsonl"], folder));
  };
  const memory = await Promise.all([100, 1000].map(peakMemory));
  printMedians(() => ({
    "Answers, 30 days over 3": played[30].answers / played[3].answers,
    "A random decision, 30 days over 3": decision(30, "random", 300) / decision(3, "random", 300),
    "A greedy decision, 30 days over 3": decision(30, "greedy", 60) / decision(3, "greedy", 60),
    "An answer and its undo, 30 days over 3": played[30].undo / played[3].undo,
    "Opening the save, 30 days over 3": opening(30) / opening(3),
    "Peak MB of one thread, 100 greedy games": memory[0],
    "Peak MB of one thread, 1,000 greedy games": memory[1],
  }));
  fs.rmSync(folder, { recursive: true });
}

main();
