// The time from the last key of an edit until the workshop's table shows it, in a real browser.
// The game is under way, and the bots are judging the version before.

const { spawn } = require("node:child_process");
const { once } = require("node:events");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { createInterface } = require("node:readline");
const { setTimeout: sleep } = require("node:timers/promises");
const { chromium } = require("../web/node_modules/playwright");
const { program } = require("./measure.js");

const EDITS = Number(process.env.EDITS ?? 40);
const BUDGET = 300;
const ANSWERS_FIRST = 60;
/** Long enough for the bots to have begun on the last edit. */
const REST = 1_200;

const data = fs.mkdtempSync(path.join(os.tmpdir(), "huntmaster-"));
process.on("exit", () => fs.rmSync(data, { recursive: true, force: true }));

/** Runs in the table's frame, on a socket of its own. @param {number} answers */
async function playOn(answers) {
  const socket = new WebSocket(`ws://${location.host}/socket`);
  const ask = (/** @type {object} */ message) =>
    new Promise((resolve) => {
      socket.onmessage = ({ data }) => "ok" in JSON.parse(data) && resolve(JSON.parse(data));
      socket.send(JSON.stringify(message));
    });
  await new Promise((resolve) => socket.addEventListener("open", resolve));
  let news = await ask({ key: location.hash.slice(1) });
  for (let nth = 0; nth < answers; nth++) {
    news = await ask({ choose: (await ask({ command: "hint" })).hint.id, token: news.token });
  }
}

/** Runs in the workshop's page. Gives the milliseconds from the next key. @param {string} words */
function timeUntilShown(words) {
  const table = document.querySelector("iframe").contentDocument.body;
  let pressed = 0;
  const note = (/** @type {Event} */ event) => {
    pressed = event.timeStamp;
  };
  addEventListener("keydown", note, { capture: true, once: true });
  window.shown = new Promise((resolve) => {
    const watch = new MutationObserver(() => {
      if (!table.querySelector(".goals")?.textContent.includes(words)) return;
      watch.disconnect();
      resolve(performance.now() - pressed);
    });
    watch.observe(table, { subtree: true, childList: true, characterData: true });
  });
}

async function main() {
  const env = { ...process.env, HUNTMASTER_DATA: data };
  const server = spawn(program, ["workshop", "hunt.lua", "--port", "0", "--json"], { cwd: data, env });
  process.on("exit", () => server.kill());
  const { host } = JSON.parse((await once(createInterface(server.stdout), "line"))[0]);
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
    args: ["--disable-gpu"],
  });
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(host);
  await page.getByRole("button", { name: "Play", exact: true }).click();
  const table = page.frameLocator("iframe");
  await table.locator(".table").waitFor();
  await page.frames()[1].evaluate(playOn, ANSWERS_FIRST);
  const position = () => table.locator(".piece").evaluateAll((all) => all.map((it) => it.dataset.place).join());
  const before = await position();

  await page.locator(".cm-line", { hasText: "beast_wins" }).click();
  await page.keyboard.press("End");
  for (const _ of ", settler) }") await page.keyboard.press("ArrowLeft");
  const times = [];
  for (let nth = 0; nth < EDITS; nth++) {
    const settlers = `${3 + (nth % 7)}`;
    await page.keyboard.press("Shift+ArrowLeft");
    await sleep(REST);
    await page.evaluate(timeUntilShown, `of ${settlers} dead settlers`);
    await page.keyboard.press(settlers);
    times.push(await page.evaluate("shown"));
  }
  if ((await position()) !== before) throw new Error("The position has changed.");
  await browser.close();

  times.sort((one, other) => one - other);
  const row = (/** @type {number} */ share) => {
    const time = times[Math.ceil(share * times.length) - 1];
    return { milliseconds: Math.round(time), [`of ${BUDGET} ms`]: Number((time / BUDGET).toFixed(2)) };
  };
  console.table({ Median: row(0.5), "19 in 20": row(0.95), Slowest: row(1) });
  process.exit();
}

main();
