// Today's greedy bot in the place of an earlier commit's, which keeps the other side: `node versus.js COMMIT GAMES SEED`.
// Both bots' heuristics are loaded beside today's rules of Beast.

const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { lines } = require("./measure.js");

const BOX = ["1", "19", "108", "shipwreck"];
const [commit, games = "500", seed = "1"] = process.argv.slice(2);
if (!commit) throw new Error("Name the commit whose bot is to be the opponent.");

const checkout = path.join(__dirname, "..");
const git = (...words) => execFileSync("git", words, { cwd: checkout, encoding: "utf8" });

/**
 * A bot's first file, changed to hand its parts over and not to install them.
 * @param {string} source
 * @returns {string}
 */
const handingOver = (source) =>
  source.replace("policy.replace {", "local parts = {").replace(/^return \{/m, "return { parts = parts,");

/**
 * @param {string} side The team that today's bot plays.
 * @returns {string}
 */
const mixedBot = (side) => `
local core = require "stdlib.core"
local bots = { today = require "beast.bot.today", earlier = require "beast.earlier.init" }
local function of(part, team, studies, ...)
  local which = team == "${side}" and "today" or "earlier"
  local arguments = table.pack(...)
  arguments[arguments.n + 1] = studies[which]
  return (bots[which].parts[part] or function() return 0 end)(table.unpack(arguments, 1, arguments.n + 1))
end
require("stdlib.bots.policy").replace {
  study = function(was)
    return { today = bots.today.parts.study(was and was.today), earlier = bots.earlier.parts.study(was and was.earlier) }
  end,
  study_key = function(kind, studies) return bots.today.parts.study_key(kind, studies and studies.today) end,
  rate = function(query, studies) return of("rate", core.viewer().team, studies, query) end,
  standing = function(team, studies) return of("standing", team, studies, team) end,
  effort = function(kind, team, studies) return of("effort", team, studies, kind, team) end,
}
return { finish = function() bots.today.finish() bots.earlier.finish() end }
`;

/**
 * @param {string} side
 * @returns {Record<string, number>[]} The wins of each team, by contract.
 */
function winsWithTodayAs(side) {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), "versus-"));
  const beast = path.join(root, "scripts", "beast");
  fs.cpSync(path.join(checkout, "scripts", "beast"), beast, { recursive: true });
  fs.mkdirSync(path.join(beast, "earlier"));
  for (const file of git("ls-tree", "--name-only", `${commit}:scripts/beast/bot`).trim().split("\n")) {
    const source = git("show", `${commit}:scripts/beast/bot/${file}`).replace(/beast([./])bot\b/g, "beast$1earlier");
    fs.writeFileSync(path.join(beast, "earlier", file), file === "init.lua" ? handingOver(source) : source);
  }
  const first = path.join(beast, "bot", "init.lua");
  fs.writeFileSync(path.join(beast, "bot", "today.lua"), handingOver(fs.readFileSync(first, "utf8")));
  fs.writeFileSync(first, mixedBot(side));
  const reports = lines(["sim", ...BOX, `--games=${games}`, `--seed=${seed}`, "--no-trials", `--root=${root}`]);
  fs.rmSync(root, { recursive: true });
  const failed = reports.find(({ errors }) => errors > 0);
  if (failed) throw new Error(failed.faults[0].message);
  return reports.map(({ wins }) => wins);
}

/**
 * @param {number} before
 * @param {number} after
 * @param {number} of
 * @returns {string} With the 95% interval of the gain.
 */
function gain(before, after, of) {
  const [was, is] = [before / of, after / of];
  const error = 1.96 * Math.sqrt((was * (1 - was) + is * (1 - is)) / of);
  const points = (share) => (100 * share).toFixed(0);
  return `${points(was)}% to ${points(is)}%, a gain of ${points(is - was)} (${points(is - was - error)} to ${points(is - was + error)})`;
}

const before = winsWithTodayAs("nobody");
for (const side of ["beast", "hunters"]) {
  const after = winsWithTodayAs(side);
  for (const [nth, contract] of BOX.entries()) {
    console.log(`${side}, ${contract}: ${gain(before[nth][side], after[nth][side], Number(games))}`);
  }
  const [was, is] = [before, after].map((all) => all.reduce((sum, wins) => sum + wins[side], 0));
  console.log(`${side}, all: ${gain(was, is, BOX.length * games)}`);
}
