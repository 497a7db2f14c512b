// Measures what 1,000 more contracts cost a game of contract 1.

const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { milliseconds, printMedians, run } = require("./measure.js");

const sample = path.join(__dirname, "..", "contracts", "beast", "023-bolgins-belly.lua");

/**
 * @param {number} copies
 * @returns {string} A new folder with so many contracts.
 */
function folderWith(copies) {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), "huntmaster-"));
  const contracts = path.join(root, "contracts", "beast");
  fs.mkdirSync(contracts, { recursive: true });
  for (let nth = 0; nth < copies; nth++) fs.copyFileSync(sample, path.join(contracts, `${1000 + nth}-copy.lua`));
  return root;
}

const [bare, full] = [folderWith(0), folderWith(1000)];
const ratio = (line) => milliseconds(() => run(line, full)) / milliseconds(() => run(line, bare));
printMedians(() => ({
  "Time to the first prompt, over that without them": ratio("play 1 --as beast"),
  "Time for 200 games, over that without them": ratio("sim --no-trials 1 --games 200 --jobs 1 --bot random"),
}));
for (const root of [bare, full]) fs.rmSync(root, { recursive: true });
