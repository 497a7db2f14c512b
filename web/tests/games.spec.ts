// Whole games by taps alone. With ALL_CONTRACTS=1, every contract is played.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { button, expect, expectAccessible, PROGRAM, PROJECT, SHORT, sitDown, test } from "./harness.ts";
import { tapThrough } from "./tapper.ts";

const listed = () =>
  execFileSync(PROGRAM, ["list", "--json"], { encoding: "utf8" })
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

const RELAY = `relay/uphill --root ${join(PROJECT, "examples/relay")}`;

const EXPANSION = `${join(PROJECT, "examples/beast/frozen-coast/last-lights.lua")} --as beast --set hunter1=Tove`;

/** Aimless play may never end a contract that has no last night. */
const limitFor = (id: string) =>
  execFileSync(PROGRAM, ["show", id], { encoding: "utf8" }).includes("night_limit") ? "--set night_limit=2" : "";

/** One device has every seat, or in the short list one seat, with quick bots in the others. */
const GAMES = process.env.ALL_CONTRACTS
  ? listed().map(({ id, players }) => `${id} --players ${players[0]} ${limitFor(id)}`)
  : ["hunger/1 --players 2 --as vampire1", "siege/1 --players 1", "joan/3 --as teutons"];

for (const game of [...GAMES, RELAY, EXPANSION]) {
  test(`${game.split(" ")[0].replace(PROJECT, "")} is played to its end on a phone`, async ({ serve, device }) => {
    const server = await serve(`${game} --seed 1 --bot random`);
    const page = await device(server.join);
    await page.getByLabel("Your name").fill("Ann");
    for (const seat of await page.locator("fieldset input:enabled").all()) await seat.check();
    for (const shared of await page.locator("[name=shared]").all()) await shared.uncheck();
    await button(page, "Sit down").click();
    await expect(page.locator(".board")).toBeVisible();
    expect(await tapThrough(page, 1)).toBeGreaterThan(3);
    await expect(page.getByText("The game is over", { exact: true })).toBeVisible();
  });
}

test("three phones play one game, watch its replay and begin a rematch", async ({ serve, device }) => {
  const server = await serve("short.lua --seed 2", { "short.lua": SHORT });
  const [host, television] = [await device(server.host, "laptop"), await device(server.watch, "television")];
  const link = await host.getByLabel("The link to join", { exact: true }).inputValue();
  const phones = [];
  for (const [name, seat] of [
    ["Ann", /^Beast/],
    ["Bob", /^Hunter 1/],
    ["Cy", /^Hunter 2/],
  ] as const) {
    phones.push(await device(link));
    await sitDown(phones.at(-1), name, seat);
  }
  await expect(host.getByRole("dialog")).toBeHidden();
  await expect(television.getByText("Waiting for Beast (Ann)")).toBeVisible();
  await expectAccessible(television);
  await television.close();

  await Promise.all(phones.map((phone, nth) => tapThrough(phone, nth)));
  const [beast, hunter] = phones;
  await expect(hunter.getByRole("heading", { name: "You win!" })).toBeVisible();
  await expect(beast.getByRole("heading", { name: /\(Bob\) and .* \(Cy\) win/ })).toBeVisible();
  await expectAccessible(hunter);

  // Three characters are chosen, and then the Beast takes two hidden steps.
  await button(hunter, "Replay").click();
  await hunter.getByLabel("Position").fill("5");
  await expect(hunter.locator(".latest")).toContainText("lays 2 movement cards");
  await expect(hunter.locator(".key .moves")).toHaveAccessibleName(/^2 hidden moves: (?!.*unknown)/);

  await button(host, "Rematch").click();
  await button(beast, "Join the rematch").click();
  await expect(beast.getByRole("heading", { name: "Choose your Beast" })).toBeVisible();
  await expect(host.getByText("Waiting for Beast (Ann)")).toBeVisible();
});

test("a fan's card is drawn with the icon that it names", async ({ serve, device }) => {
  const server = await serve(`${EXPANSION} --seed 1 --bot random`);
  const page = await device(server.seats.beast);
  const { iceberg } = await page.evaluate(async () => (await fetch("icons?names=iceberg")).json());
  const drawn = page.locator(".card", { hasText: "Under the Floes" }).locator(".art path").first();
  await expect(drawn).toHaveAttribute("d", iceberg);
});
