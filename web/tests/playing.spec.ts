import { writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  acting,
  button,
  expect,
  expectAccessible,
  fromMenu,
  HUNT,
  place,
  question,
  SHORT,
  sitDown,
  test,
  walk,
} from "./harness.ts";
import { tapThrough } from "./tapper.ts";

const piece = (page, name) => page.locator(`[data-piece="${name}"]`);

test("the Beast lays a path, changes it and confirms, and a hunter sees where it can be", async ({ serve, device }) => {
  const server = await serve(HUNT);
  const [beast, hunter] = [await device(server.seats.beast), await device(server.seats.hunter1, "laptop")];
  await acting(beast, () => place(beast, 38).tap());
  await acting(beast, () => place(beast, 29).tap());
  await expect(question(beast)).toHaveText("Take this path?");
  await acting(beast, () => place(beast, 39).tap());
  await expect(beast.locator(".path li")).toHaveText(["North to 38", "West to 39"]);
  await expectAccessible(beast);
  await expect(question(hunter)).toHaveText("Waiting for Mara");
  await expect(piece(hunter, "Mara")).toHaveAttribute("data-place", "14");

  await acting(beast, () => button(beast, "Confirm").tap());
  await expect(piece(beast, "Mara")).toHaveAttribute("data-place", "39");
  await expect(hunter).toHaveTitle(/^Your move!/);
  await expect(piece(hunter, "Mara")).toHaveCount(0);
  // Two steps from 14 reach 12 to 16, 29, and 37 to 39.
  await expect(hunter.locator(".key")).toContainText("Mara can be on 9 locations: 12 13 14 15 16 29 37 38 39");
  await expect(hunter.locator(".halos.shade > g")).toHaveCount(9);
});

test("a slip of the finger gives no answer, and a second tap does", async ({ serve, device }) => {
  const server = await serve("1 --seed 1");
  const [beast, onlooker] = [await device(server.seats.beast), await device(server.watch)];
  await expect(beast.locator("[data-option=raaga]")).toBeVisible();
  await beast.evaluate(async () => {
    // The page's clock stands still, so the taps are a double tap however slow the machine is.
    const now = performance.now();
    performance.now = () => now;
  });
  await acting(beast, () => beast.locator("[data-option=raaga]").tap());
  await beast.locator("[data-option=raaga]").tap();
  await expect(button(beast, "Confirm")).toBeVisible();
  await expect(question(onlooker)).toHaveText("Waiting for Beast");
  await beast.evaluate("delete performance.now");
  await beast.waitForTimeout(500);
  await beast.locator("[data-option=raaga]").tap();
  await expect(question(onlooker)).toHaveText(/^Waiting for Hunter 1/);
});

test("a turn on a phone: nothing scrolls, a dimmed card says why, and every sheet is accessible", async ({
  serve,
  device,
}) => {
  const page = await device((await serve(`${HUNT} --as beast`)).seats.beast);
  await tapThrough(page, 1, "^Your turn");
  await tapThrough(page, 3, "^You may still play");
  const scrolling = await page.evaluate(() =>
    [...document.querySelectorAll("html, body, body *")]
      .filter((it) => it.scrollHeight > it.clientHeight + 1 || it.scrollWidth > it.clientWidth + 1)
      .filter((it) => it.matches("html, body") || /auto|scroll/.test(getComputedStyle(it).overflow))
      .map((it) => it.className || it.tagName),
  );
  expect(scrolling).toEqual([]);
  for (const part of [".board", ".hand", ".tools"]) await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);

  await page.locator(".held:has(.reason)", { hasText: "A turn has room" }).first().tap();
  await expect(page.getByRole("dialog")).toContainText("Not now: A turn has room for one red and one blue card.");
  await expectAccessible(page);
  await button(page, "Close").tap();
  for (const [opener, words] of [
    ["Contract", "2 dead settlers"],
    ["Players", "Health 4 of 4"],
    ["Cards", "Items, for hunters"],
    ["Menu", "unofficial fan tool"],
    [/^Log/, "Day 1 dawns"],
    [/^Goals/, "To win"],
  ] as const) {
    await button(page, opener).tap();
    await expect(page.getByRole("dialog")).toContainText(words);
    await expectAccessible(page);
    await button(page, "Close").tap();
  }
  await fromMenu(page, "Details");
  await expect(page.getByRole("dialog")).toContainText("Barum west, Vildmark east");
});

test("a laptop plays by keyboard alone, with a hint, and the log marks what is new", async ({ serve, device }) => {
  const page = await device((await serve(`${HUNT} --as hunter1`)).seats.hunter1, "laptop");
  const pressOn = async (selector: string) => {
    await expect(page.locator(selector).first()).toBeVisible();
    for (let presses = 0; !(await page.evaluate((it) => document.activeElement?.matches(it), selector)); presses++) {
      expect(presses).toBeLessThan(80);
      await page.keyboard.press("Tab");
    }
    await acting(page, () => page.keyboard.press("Enter"));
  };
  await pressOn('[data-spot="17"]');
  await pressOn(".confirm");
  await expect(piece(page, "Krim")).toHaveAttribute("data-place", "17");
  await expect(question(page)).toHaveText("Draft: keep which card?");
  await button(page, "Hint").click();
  const hinted = await page.locator('.held[aria-pressed="true"] .name').textContent();
  await expect(page.locator(".question")).toContainText(`A bot would choose: ${hinted}`);
  await pressOn(".playable");
  await pressOn(".confirm");

  await tapThrough(page, 1, "^Your turn");
  await tapThrough(page, 1, "^You may still");
  await tapThrough(page, 1, "^Your turn");
  await expect(page.locator(".turn:has(.since)")).not.toContainText("Krim plays");
  await expect(page.locator(".log .entry").last()).toBeInViewport();
  await expectAccessible(page);
});

test("the board pans and zooms, and pieces slide unless motion is reduced", async ({ serve, device }) => {
  const page = await device((await serve(HUNT)).seats.beast, "laptop");
  const before = await place(page, 14).boundingBox();
  await page.mouse.move(before.x - 100, before.y - 100);
  await page.mouse.wheel(0, -400);
  await expect(button(page, "Whole map")).toBeVisible();
  const zoomed = await place(page, 14).boundingBox();
  expect(zoomed.width).toBeGreaterThan(1.5 * before.width);
  await page.mouse.down();
  await page.mouse.move(before.x - 160, before.y - 100, { steps: 4 });
  await page.mouse.up();
  expect((await place(page, 14).boundingBox()).x).toBeCloseTo(zoomed.x - 60, 0);
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(piece(page, "Mara")).toHaveCSS("transition-duration", "0s");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await expect(piece(page, "Mara")).not.toHaveCSS("transition-duration", "0s");
});

test("names, chat and a contract's text stay text, and pointing reaches a team mate", async ({ serve, device }) => {
  const markup = "<img src=x onerror=alert(1)>";
  const contract = `${SHORT.replace("Short", markup)}ruling "${markup}"`;
  const server = await serve("mine.lua --seed 1 --bot beast=random", { "mine.lua": contract });
  const [one, mate] = [await device(server.join), await device(server.seats.hunter2, "laptop")];
  await sitDown(one, markup, /^Hunter 1/);
  await button(one, "Chat").tap();
  await one.getByLabel("Message", { exact: true }).fill(`<script>alert(2)</script>`);
  await one.keyboard.press("Enter");
  await button(mate, /^Chat/).click();
  await expect(mate.getByRole("log")).toContainText(`Team ${markup}: <script>alert(2)</script>`);
  await expectAccessible(one);
  await button(one, "Close").tap();
  await fromMenu(one, "Places");
  await one.getByRole("dialog").getByText("17 Ghastvik Fjord").tap();
  await button(one, "Point at it for your team").tap();
  await expect(mate.locator(".beacon")).toHaveText(`${markup} points`);
  await button(mate, "Contract").click();
  await expect(mate.getByRole("dialog", { name: markup })).toContainText(`${markup}.`);
  await expect(mate.locator("img, body script")).toHaveCount(0);
});

test("a take-back past news is asked for, and agreed to", async ({ serve, device }) => {
  const server = await serve(`${HUNT} --bot hunter2=greedy`);
  const [beast, hunter] = [await device(server.seats.beast), await device(server.seats.hunter1)];
  await walk(beast, 38, 39);
  await walk(hunter, 1);
  await expect(question(beast)).toHaveText("Draft: keep which card?");
  await button(beast, "Undo").tap();
  await button(beast, "Take it back").tap();
  await expect(hunter.getByRole("alert")).toContainText("Mara asks to take back a move.");
  await button(hunter, "Agree").tap();
  await expect(question(beast)).toHaveText("Opening move, step 2 of 2");
});

test("a time limit counts down", async ({ serve, device }) => {
  const rule = `rule "Be quick" { after = dawn, run = function()
    local timer = { seconds = 600, answer = "no", goes_on = false }
    require("stdlib.asking").ask(the_beast:all()[1], { kind = "quick", text = "Quick?", options = { "yes", "no" }, timer = timer })
  end }`;
  const page = await device((await serve("mine.lua --seed 1 --as beast", { "mine.lua": SHORT + rule })).seats.beast);
  await tapThrough(page, 1, "^Quick");
  await expect(page.getByRole("timer")).toHaveText(/9:[0-5]\d/);
});

test("the referee overrules, and a saved file is live for everyone", async ({ serve, device }) => {
  const server = await serve("mine.lua --seed 1 --set beast=Mara --set hunter1=Krim --set hunter2=Iona", {
    "mine.lua": SHORT,
  });
  const [host, hunter] = [await device(server.host, "laptop"), await device(server.seats.hunter1)];
  await button(host, "Close").click();
  await fromMenu(host, "Referee's view");
  await button(host, "Open it").click();
  await expect(hunter.getByText("A referee sees all")).toBeVisible();
  await button(host, "Overrule").click();
  await expectAccessible(host);
  const form = host.getByRole("form", { name: "add KIND PLACE" });
  await form.getByLabel("KIND").fill("bear");
  await form.getByLabel("PLACE").fill("38");
  await form.getByRole("button").click();
  await expect(hunter.locator('[data-piece="bear"][data-place="38"]')).toBeAttached();

  writeFileSync(join(server.folder, "mine.lua"), SHORT.replace("dead(3", "daed(3"));
  await expect(host.getByRole("alert")).toContainText("mine.lua:3");
  writeFileSync(join(server.folder, "mine.lua"), SHORT.replace("dead(3", "dead(1"));
  await expect(hunter.locator(".goals")).toContainText("0 of 1 dead settler");
  await expect(host.getByRole("alert")).toBeHidden();
});
