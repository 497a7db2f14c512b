// The taps that recorded games of contract 1 take in a real browser, with one phone for each of three seats.
// The finger gives the recorded answers in the fewest taps that it can reach without moving the board.

const { spawn } = require("node:child_process");
const { once } = require("node:events");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { createInterface } = require("node:readline");
const { setTimeout: sleep } = require("node:timers/promises");
const { chromium } = require("../web/node_modules/playwright");
const { program } = require("./measure.js");

const GAMES = Number(process.env.GAMES ?? 4);
const PHONE = { viewport: { width: 390, height: 750 }, hasTouch: true, isMobile: true, reducedMotion: "reduce" };
const WAYS = {
  "Without shortcuts": { asksEach: true, swipes: false },
  "With shortcuts and waivers, by taps alone": { asksEach: false, swipes: false },
  "The same, with a swipe for a tap and its Confirm": { asksEach: false, swipes: true },
};

/** @typedef {{ seat: string, id: string, text: string, waive: string | null, options: number }} Answer */
/** @typedef {{ page: any, news: any, sent: any, taps: number, swipes: boolean }} Phone */

const data = fs.mkdtempSync(path.join(os.tmpdir(), "huntmaster-"));
process.on("exit", () => fs.rmSync(data, { recursive: true, force: true }));

/** @param {string[]} words */
function start(words) {
  const env = { ...process.env, HUNTMASTER_DATA: data };
  const child = spawn(program, [...words, "--json"], { cwd: data, env, stdio: ["pipe", "pipe", "inherit"] });
  process.on("exit", () => child.kill());
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return { child, read: async () => JSON.parse((await lines.next()).value) };
}

/** @type {(seed: number) => Promise<{ answers: Answer[], reason: string }>} */
async function record(seed) {
  const { child, read } = start(["play", "1", "--seed", `${seed}`, "--referee", "--no-scene"]);
  const send = (/** @type {string} */ line) => child.stdin.write(`${line}\n`) && read();
  const answers = [];
  let news = await read();
  while (news.prompt) {
    const { seat, text, waive, options } = news.prompt;
    const { id } = (await send("hint")).hint;
    answers.push({ seat, id, text, waive, options: options.length });
    news = await send(`choose ${id}`);
  }
  child.kill();
  return { answers, reason: news.result.reason };
}

/** @type {(browser: any, link: string, way: typeof WAYS[string]) => Promise<Phone>} */
async function phoneAt(browser, link, { asksEach, swipes }) {
  const page = await (await browser.newContext(PHONE)).newPage();
  const phone = { page, news: null, sent: null, taps: 0, swipes };
  await page.addInitScript((asksEach) => localStorage.setItem("huntmaster", JSON.stringify({ asksEach })), asksEach);
  page.on("websocket", (socket) => {
    socket.on("framereceived", ({ payload }) => {
      const message = JSON.parse(payload);
      if (message.token) phone.news = message;
    });
    socket.on("framesent", ({ payload }) => {
      const letter = JSON.parse(payload);
      if (letter.token) phone.sent = { ...letter, before: phone.news };
    });
  });
  await page.goto(link);
  return phone;
}

/** @type {(phone: Phone, test: (news: any) => unknown) => Promise<void>} */
async function until(phone, test) {
  const shown = () => document.querySelector('.dock[aria-busy="false"]')?.getAttribute("data-token");
  for (const deadline = Date.now() + 20_000; Date.now() < deadline; ) {
    const token = await phone.page.evaluate(shown);
    if (token && token === phone.news?.token && test(phone.news)) return;
    await sleep(5);
  }
  throw new Error(`The game has left the record at: ${phone.news.prompt?.text}`);
}

/** Taps the first of these that a finger can reach. @type {(phone: Phone, selectors: string[]) => Promise<boolean>} */
async function tap(phone, selectors) {
  const isTapped = await phone.page.evaluate((selectors) => {
    for (const element of selectors.flatMap((selector) => document.querySelector(selector) ?? [])) {
      if (element.closest("dialog")) element.scrollIntoView({ block: "center" });
      const { x, y, width, height } = element.getBoundingClientRect();
      const hit = document.elementFromPoint(x + width / 2, y + height / 2);
      if (hit && element.contains(hit)) return hit.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    }
    return false;
  }, selectors);
  phone.taps += Number(isTapped);
  return isTapped;
}

/** @type {(phone: Phone, selector: string) => Promise<boolean>} */
async function swipe(phone, selector) {
  const box = await (await phone.page.$(selector))?.boundingBox();
  if (!box) return false;
  const [{ mouse }, x, y] = [phone.page, box.x + box.width / 2, box.y + box.height / 2];
  await mouse.move(x, y);
  await mouse.down();
  await mouse.move(x, y - 12);
  await mouse.move(x, y - 60);
  await mouse.up();
  phone.taps++;
  return true;
}

/** A swipe on a card takes its only use too, so whoever means to turn that down taps. @type {(coming: Answer[]) => boolean} */
function turnsItDown([first, second]) {
  return second?.seat === first.seat && second.options === 2 && ["no", "skip"].includes(second.id);
}

/** @type {(phone: Phone, coming: Answer[], waives: boolean) => Promise<void>} */
async function tapTheBest(phone, coming, waives) {
  const { page, news } = phone;
  const [{ id, seat, waive, options }] = coming;
  if (waives && waive && options === 1 && (await tap(phone, [".waive"]))) return;
  const fits = (legs) => legs.every((leg, nth) => leg.id === coming[nth]?.id && coming[nth].seat === seat);
  const shortcuts = (news.shortcuts ?? []).filter(fits).sort((one, other) => other.length - one.length);
  const byItself = news.prompt.options.find((option) => option.id === id);
  const spot = await page.evaluate(
    ([paths, label]) => {
      const short = (text) => text.replace(/ \(.*\)$/, "");
      const meanings = [...paths.map((legs) => legs.map((leg) => short(leg.label)).join(" → ")), label];
      const spots = [...document.querySelectorAll(".spot.target")];
      const means = (spot, meaning) => spot.getAttribute("aria-label") === meaning;
      return meanings.flatMap((meaning) => spots.filter((it) => means(it, meaning)).map((it) => it.dataset.spot));
    },
    [shortcuts, byItself.label],
  );
  const option = `[data-option="${id}"]`;
  const spots = spot.map((number) => `[data-spot="${number}"]`);
  if (await tap(phone, spots)) return;
  if (phone.swipes && !turnsItDown(coming) && (await swipe(phone, `.dock :is(.option, .playable)${option}`))) return;
  if (await tap(phone, [`.dock ${option}`])) return;
  await tap(phone, [".question .list"]);
  await page.waitForSelector(`dialog ${option}`);
  await tap(phone, [`dialog ${option}`]);
}

/** Plays until something is confirmed, and takes it off the record. @type {(phone: Phone, left: Answer[], waives: boolean) => Promise<void>} */
async function playAPart(phone, left, waives) {
  const { text } = left[0];
  await until(phone, (news) => news.prompt?.text === text && !news.held);
  for (;;) {
    const { preview, token } = phone.news;
    const coming = left.slice(preview.length);
    const isAstray = preview.some((answer, nth) => answer.id !== left[nth].id);
    const isDone = isAstray ? await tap(phone, ['[aria-label="Back"]']) : await tap(phone, [".confirm"]);
    if (!isDone) await tapTheBest(phone, coming, waives && !reactsBeforeItsTurn(coming));
    await until(phone, (news) => news.token !== token || news.waiver || news.held);
    if (phone.sent.command === "waive") return dropWaived(left);
    if (!phone.sent.confirm && !phone.sent.choose) continue;
    left.splice(0, phone.sent.before.preview.length + Number(!phone.sent.confirm));
    for (const leg of (phone.sent.confirm && phone.sent.before.planned) || []) {
      if (left[0]?.id === leg.id && phone.news.prompt?.text !== left[0].text) left.shift();
    }
    return;
  }
}

/** The questions that a waiver would answer. @type {(left: Answer[]) => Answer[]} */
function untilItsTurn(left) {
  const { seat } = left[0];
  const waited = left.findIndex((answer) => answer.seat !== seat);
  const end = left.findIndex((answer, nth) => nth > waited && answer.seat === seat && !answer.waive);
  return left.slice(0, end < 0 ? left.length : end).filter((answer) => answer.seat === seat && answer.waive);
}

/** @type {(left: Answer[]) => boolean} */
function reactsBeforeItsTurn(left) {
  return untilItsTurn(left).some((answer) => answer.id !== answer.waive);
}

/** @type {(left: Answer[]) => void} */
function dropWaived(left) {
  for (const answer of untilItsTurn(left)) left.splice(left.indexOf(answer), 1);
}

/** @type {(browser: any, seed: number, game: { answers: Answer[], reason: string }, way: typeof WAYS[string]) => Promise<number>} */
async function countTaps(browser, seed, { answers, reason }, way) {
  const { child, read } = start(["serve", "1", "--seed", `${seed}`, "--port", "0"]);
  const [{ seats }, phones, left] = [await read(), {}, [...answers]];
  for (const [seat, link] of Object.entries(seats)) phones[seat] = await phoneAt(browser, link, way);
  for (const phone of Object.values(phones)) await until(phone, (news) => way.asksEach || news.shortcuts);
  while (left.length > 0) await playAPart(phones[left[0].seat], left, !way.asksEach);
  await until(phones.beast, (news) => news.result);
  if (phones.beast.news.result.reason !== reason) throw new Error("The game did not end as recorded.");
  for (const { page } of Object.values(phones)) await page.context().close();
  child.kill();
  await once(child, "exit");
  return Object.values(phones).reduce((sum, phone) => sum + phone.taps, 0);
}

async function main() {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
    args: ["--disable-gpu"],
  });
  const totals = Object.fromEntries(["Questions", ...Object.keys(WAYS)].map((name) => [name, 0]));
  for (let seed = 1; seed <= GAMES; seed++) {
    const game = await record(seed);
    totals.Questions += game.answers.length;
    for (const [name, way] of Object.entries(WAYS)) totals[name] += await countTaps(browser, seed, game, way);
    console.error(`After game ${seed}: ${Object.values(totals).join(", ")}`);
  }
  await browser.close();
  const before = totals[Object.keys(WAYS)[0]];
  const row = ([name, total]) => [name, { "A game": Math.round(total / GAMES), Ratio: +(total / before).toFixed(3) }];
  console.table(Object.fromEntries(Object.entries(totals).map(row)));
}

process.setMaxListeners(0);
main();
