// 100 live tables of three players, on Huntmaster's server and then on boardgame.io's.
// Each table gets one random answer a second. An update's time runs from sending the answer to its arrival at a seat.

const { spawn } = require("node:child_process");
const { once } = require("node:events");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { createInterface } = require("node:readline");
const { setTimeout: sleep } = require("node:timers/promises");
const { game, legalMoves } = require("./boardgame-io.js");
const { program } = require("./measure.js");

const TABLES = Number(process.env.TABLES ?? 100);
const SECONDS = Number(process.env.SECONDS_MEASURED ?? 40);
const PACE = 1000;
const SEATS = 3;
/** Before the clock starts, the tables are played to different depths, up to so many answers. */
const DEEPEST_START = 120;

/** @typedef {{ isOver: () => boolean, answer: () => Promise<void>, close: () => void }} Table */
/** @typedef {{ child: import("node:child_process").ChildProcess, open: (onUpdate: () => void) => Promise<Table> }} Server */

let seed = 1;
/** @type {<T>(list: T[]) => T} */
const pick = (list) => {
  seed = (seed * 48271) % 2147483647;
  return list[seed % list.length];
};

/** @returns {Promise<Server>} */
async function huntmaster() {
  const WebSocket = require("ws");
  const data = fs.mkdtempSync(path.join(os.tmpdir(), "huntmaster-"));
  process.on("exit", () => fs.rmSync(data, { recursive: true, force: true }));
  const env = { ...process.env, HUNTMASTER_DATA: data };
  const child = spawn(program, ["serve", "--port", "0", "--json"], {
    cwd: data,
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const link = new URL(JSON.parse((await once(createInterface(child.stdout), "line"))[0]).host);

  const connect = async (key, onUpdate = () => {}) => {
    const socket = new WebSocket(`ws://${link.host}/socket`);
    const waiting = [];
    const client = { socket, last: {} };
    socket.on("message", (text) => {
      client.last = JSON.parse(text);
      onUpdate();
      if ("ok" in client.last) waiting.shift()(client.last);
    });
    client.send = async (message) => {
      socket.send(JSON.stringify(message));
      const reply = await new Promise((resolve) => waiting.push(resolve));
      if (!reply.ok) throw new Error(reply.error);
      return reply;
    };
    await once(socket, "open");
    await client.send({ key });
    return client;
  };

  const open = async (onUpdate) => {
    const lobby = await connect(link.hash.slice(1));
    const host = await connect((await lobby.send({ open: { contract: "beast/1", players: SEATS } })).key);
    const seats = [];
    for (const { seat } of host.last.company.seats) {
      seats.push(await connect((await host.send({ claim: { seats: [seat], name: seat } })).key, onUpdate));
    }
    for (const client of [lobby, host]) client.socket.close();
    const asked = () => seats.find(({ last }) => last.prompt && !last.held);
    return {
      isOver: () => seats.some(({ last }) => last.result),
      answer: async () => {
        const seat = asked();
        const { options, token } = seat.last.prompt;
        await seat.send({ choose: pick(options).id, token });
        // The next seat's update may still be on its way.
        do await sleep(1);
        while (!asked() && !seats.some(({ last }) => last.result));
      },
      close: () => seats.map(({ socket }) => socket.close()),
    };
  };
  return { child, open };
}

/** @returns {Promise<Server>} */
async function boardgameIo() {
  const { io } = require("socket.io-client");
  const child = spawn(process.execPath, [__filename, "--serve"], { stdio: ["ignore", "ignore", "inherit", "ipc"] });
  const [port] = await once(child, "message");
  let matches = 0;
  const open = async (onUpdate) => {
    const [match, seats] = [`match${++matches}`, []];
    for (let id = 0; id < SEATS; id++) {
      const seat = {
        socket: io(`http://127.0.0.1:${port}/${game.name}`, { transports: ["websocket"], forceNew: true }),
      };
      seat.socket.emit("sync", match, `${id}`, undefined, SEATS);
      seat.state = (await once(seat.socket, "sync"))[1].state;
      seat.socket.on("update", (_, state) => {
        seat.state = state;
        onUpdate();
      });
      seats.push(seat);
    }
    return {
      isOver: () => Boolean(seats[0].state.ctx.gameover),
      answer: async () => {
        const playerID = seats[0].state.ctx.currentPlayer;
        const { socket, state } = seats[playerID];
        const [type, ...args] = pick(legalMoves(state));
        const updates = Promise.all(seats.map((seat) => once(seat.socket, "update")));
        socket.emit(
          "update",
          { type: "MAKE_MOVE", payload: { type, args, playerID } },
          state._stateID,
          match,
          playerID,
        );
        await updates;
      },
      close: () => seats.map(({ socket }) => socket.close()),
    };
  };
  return { child, open };
}

async function serveBoardgameIo() {
  const { Server } = require("boardgame.io/server");
  const { app } = Server({ games: [game], origins: [] });
  const server = app.listen(0, "127.0.0.1", () => process.send(server.address().port));
}

/**
 * @param {Server} server
 * @returns {Promise<Record<string, number>>}
 */
async function measure({ child, open }) {
  const [times, places] = [[], []];
  for (let nth = 0; nth < TABLES; nth++) {
    const place = { sentAt: null };
    place.open = () => open(() => place.sentAt !== null && times.push(performance.now() - place.sentAt));
    place.table = await place.open();
    places.push(place);
  }
  const warmUp = async ({ table }, nth) => {
    for (let answers = 0; answers < (nth * DEEPEST_START) / TABLES && !table.isOver(); answers++) await table.answer();
  };
  await Promise.all(places.map(warmUp));

  const start = performance.now() + PACE;
  const play = async (place, nth) => {
    for (let round = 0; round < SECONDS; round++) {
      const due = start + (round + nth / TABLES) * PACE;
      await sleep(due - performance.now());
      if (place.table.isOver()) {
        place.sentAt = null;
        place.table.close();
        place.table = await place.open();
        continue;
      }
      place.sentAt = performance.now();
      await place.table.answer();
    }
  };
  await Promise.all(places.map(play));
  const peak = Number(fs.readFileSync(`/proc/${child.pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1]);
  for (const { table } of places) table.close();
  child.kill();
  times.sort((one, other) => one - other);
  return {
    "Updates measured": times.length,
    "Median, milliseconds": times[times.length >> 1],
    "99th percentile, milliseconds": times[Math.floor(times.length * 0.99)],
    "Within 100 ms, percent": (100 * times.filter((time) => time <= 100).length) / times.length,
    "Peak memory, MB": (peak * 1024) / 1e6,
  };
}

async function compare() {
  const [ours, theirs] = [await measure(await huntmaster()), await measure(await boardgameIo())];
  console.log("".padEnd(32) + ["Huntmaster", "boardgame.io", "ratio"].map((title) => title.padStart(14)).join(""));
  for (const figure of Object.keys(ours)) {
    const values = [ours[figure], theirs[figure], ours[figure] / theirs[figure]];
    console.log(figure.padEnd(32) + values.map((value) => value.toFixed(2).padStart(14)).join(""));
  }
  process.exit();
}

(process.argv.includes("--serve") ? serveBoardgameIo : compare)();
