// Times this build beside an earlier one in one run. RELEASE names the earlier program.

const { execFileSync } = require("node:child_process");
const { milliseconds, printMedians, program } = require("./measure.js");

const release = process.env.RELEASE;
if (!release) throw new Error("Set RELEASE to the path of an earlier build of huntmaster.");

const ANSWERS = 300;

/**
 * @param {string} build
 * @param {string} line
 * @param {string} [input]
 * @returns {string}
 */
const output = (build, line, input = "") =>
  execFileSync(build, `${line} --json`.split(" "), { cwd: __dirname, input, encoding: "utf8", maxBuffer: 1e9 });

/**
 * Seconds for a decision on one thread, less the time that loading takes.
 * @param {string} build
 * @param {string} bot
 * @param {number} games
 * @returns {number}
 */
function decision(build, bot, games) {
  const [few, many] = [1, games + 1].map((n) =>
    JSON.parse(output(build, `sim 1 --bot ${bot} --games ${n} --jobs 1${build === program ? " --no-trials" : ""}`)),
  );
  return (many.seconds - few.seconds) / (many.decisions - few.decisions);
}

/**
 * @param {string} build
 * @param {string} flags
 * @returns {number}
 */
const answering = (build, flags) =>
  milliseconds(() =>
    output(
      build,
      `play 1 --seed 1 --set beast=Fangrir --set hunter1=Helga --set hunter2=Assar${flags}`,
      "north\nundo\n".repeat(ANSWERS / 2),
    ),
  );

/**
 * A shared machine's speed drifts, so the release runs on both sides of this build.
 * @param {(build: string) => number} time
 * @returns {number}
 */
function overRelease(time) {
  const [before, ours, after] = [release, program, release].map(time);
  return (2 * ours) / (before + after);
}

printMedians(() => ({
  "A random decision": overRelease((build) => decision(build, "random", 200)),
  "A greedy decision": overRelease((build) => decision(build, "greedy", 40)),
  "From launch to the first prompt": overRelease((build) => milliseconds(() => output(build, "play 1 --as beast"))),
  [`${ANSWERS} requests over JSON`]: overRelease((build) => answering(build, "")),
  [`${ANSWERS} requests over JSON, with --no-scene`]: overRelease((build) =>
    answering(build, build === program ? " --no-scene" : ""),
  ),
}));
