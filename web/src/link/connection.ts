// One key's socket. It comes back by itself, and sends again what may not have arrived.

import { signal } from "@preact/signals";
import type { Ask, Greeting, Letter, News, Reply } from "../wire";

export type Message = Partial<Reply> & Partial<News>;

/** "refused" is for good: the key opens nothing. */
export type Health = "connecting" | "online" | "refused";

const HEARTBEAT = 10_000;
const PATIENCE = 8_000;
const PATIENCE_ON_WAKING = 1_500;
/** A table may have to be loaded from a long save first. */
const PATIENCE_FOR_A_TABLE = 30_000;
const FIRST_RETRY = 250;
const SLOWEST_RETRY = 3_000;

const DROPPED: Reply = { ok: false, error: "The connection dropped. Look whether that was done, and try again." };

interface Pending {
  letter: Letter;
  wasSent: boolean;
  resolve: (reply: Reply) => void;
}

/** A token or a ticket lets the server tell a repeat. Anything else might be done twice. */
function maySendAgain(letter: Letter): boolean {
  return letter.token !== undefined || "claim" in letter || "replay" in letter || "describe" in letter;
}

export class Connection {
  readonly health = signal<Health>("connecting");
  /** Why the server last turned the key away. */
  readonly refusal = signal<string | null>(null);
  private socket: WebSocket | null = null;
  private readonly pending = new Map<number, Pending>();
  private readonly life = new AbortController();
  private lettersWritten = 0;
  private retry = FIRST_RETRY;
  private timer = 0;
  private lastHeard = 0;

  /** `onMessage` is told if a message is the first on its socket, and so holds everything. */
  constructor(
    readonly key: string,
    private readonly onMessage: (message: Message, isFirst: boolean) => void,
  ) {
    // A phone that has slept cannot tell a dead socket from a quiet one.
    const wake = (): void => {
      if (document.hidden || this.health.value === "refused") return;
      if (this.health.value === "online" && Date.now() - this.lastHeard < HEARTBEAT) this.probe(PATIENCE_ON_WAKING);
      else this.connect();
    };
    document.addEventListener("visibilitychange", wake, { signal: this.life.signal });
    addEventListener("online", wake, { signal: this.life.signal });
    this.connect();
  }

  /** A request that had landed before counts as granted. */
  send(ask: Ask, token?: string): Promise<Reply> {
    const id = ++this.lettersWritten;
    return new Promise((resolve) => {
      const pending = { letter: { ...ask, id, token }, wasSent: false, resolve };
      this.pending.set(id, pending);
      if (this.health.value === "online") this.post(pending);
    });
  }

  close(): void {
    this.life.abort();
    this.hangUp();
  }

  private post(pending: Pending): void {
    pending.wasSent = true;
    this.socket?.send(JSON.stringify(pending.letter));
  }

  private after(delay: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, delay);
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = null;
  }

  private connect(): void {
    this.hangUp();
    this.health.value = "connecting";
    const address = new URL("socket", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = new WebSocket(address);
    const greeting: Greeting = { key: this.key, follows_company: true };
    this.socket = socket;
    socket.onopen = () => {
      socket.send(JSON.stringify(greeting));
      this.after(PATIENCE_FOR_A_TABLE, () => this.connect());
    };
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = () => this.connectSoon();
    this.after(PATIENCE, () => this.connect());
  }

  private connectSoon(): void {
    this.hangUp();
    this.health.value = "connecting";
    this.after(this.retry, () => this.connect());
    this.retry = Math.min(2 * this.retry, SLOWEST_RETRY);
  }

  private probe(patience: number): void {
    this.socket?.send(JSON.stringify({ ping: {}, id: 0 }));
    this.after(patience, () => this.connect());
  }

  private receive(message: Message): void {
    const isFirst = this.health.value === "connecting";
    if (isFirst && !message.ok) {
      this.turnedAway(message);
      return;
    }
    this.lastHeard = Date.now();
    this.after(HEARTBEAT, () => this.probe(PATIENCE));
    this.onMessage(message, isFirst);
    if (isFirst) this.cameBack();
    const pending = this.pending.get(message.id ?? 0);
    this.pending.delete(message.id ?? 0);
    pending?.resolve({ ...message, ok: message.ok === true || message.refusal === "repeated" });
  }

  private turnedAway(message: Message): void {
    this.refusal.value = message.error ?? null;
    if (message.refusal !== "forbidden") return;
    this.hangUp();
    this.health.value = "refused";
  }

  private cameBack(): void {
    this.retry = FIRST_RETRY;
    this.refusal.value = null;
    this.health.value = "online";
    for (const [id, pending] of this.pending) {
      if (!pending.wasSent || maySendAgain(pending.letter)) {
        this.post(pending);
      } else {
        this.pending.delete(id);
        pending.resolve(DROPPED);
      }
    }
  }
}
