// All that the server has told one key.

import { batch, signal } from "@preact/signals";
import { toast } from "../parts/Toasts";
import type {
  Ask,
  Asked,
  ChatLine,
  Company,
  Face,
  Guide,
  Leg,
  Lobby,
  LogEntry,
  News,
  Offer,
  Reply,
  Scene,
  Traced,
} from "../wire";
import { Connection, type Message } from "./connection";
import { keep, recall } from "./memory";

/** A prompt with its options, as it was shown. */
export interface Menu {
  prompt: Asked;
  options: Offer[];
  shortcuts: Leg[][];
  barred: Scene["barred"];
  scene: Scene | null;
}

export interface Beacon {
  place: number;
  /** Who points at it, if anyone. */
  from?: string;
}

const TRACE_KEPT = 300;

export class Session {
  readonly connection: Connection;
  readonly lobby = signal<Lobby | null>(null);
  readonly news = signal<News | null>(null);
  readonly scene = signal<Scene | null>(null);
  readonly log = signal<LogEntry[]>([]);
  readonly company = signal<Company | null>(null);
  readonly chat = signal<ChatLine[]>([]);
  readonly chatRead = signal(0);
  readonly trace = signal<Traced[]>([]);
  readonly beacon = signal<Beacon | null>(null);
  readonly fault = signal<string | null>(null);
  /** When the time to answer is up, as `Date.now` counts. */
  readonly deadline = signal<number | null>(null);
  /** An action has been sent, and not yet acknowledged. */
  readonly isPending = signal(false);
  readonly takesShortcuts = signal(!recall().asksEach);
  /** The players' guide, once it has been asked for. */
  readonly guide = signal<Guide | null>(null);
  /** The menu before each answer of the preview, and then the open one. Those within a gesture were never sent. */
  menus: (Menu | undefined)[] = [];
  /** Every face that has been seen, since the log names cards that have left the scene. */
  readonly faces = new Map<string, Face>();

  private isAskingForShortcuts = false;

  /** A quiet session is a second one beside the one on the screen, and shows nothing by itself. */
  constructor(
    readonly key: string,
    private readonly isQuiet = false,
  ) {
    this.connection = new Connection(key, (message, isFirst) => batch(() => this.takeIn(message, isFirst)));
  }

  /** Shows the error, if there is one. */
  async ask(ask: Ask): Promise<Reply> {
    return told(await this.connection.send(ask));
  }

  /** Sends an action with the token. A second tap while one is under way does nothing. */
  async attempt(ask: Ask): Promise<Reply> {
    if (this.isPending.value) return { ok: false };
    this.isPending.value = true;
    const before = this.news.value;
    const reply = await this.connection.send(ask, before?.token);
    const final = reply.refusal === "stale" && before ? await this.previewAgain(before, ask, reply) : reply;
    this.isPending.value = false;
    return final;
  }

  /** A server that has restarted has lost the preview. If the same question is still open, it is laid again. */
  private async previewAgain({ token, preview, planned }: News, ask: Ask, refusal: Reply): Promise<Reply> {
    const now = this.news.value;
    if (!now || planned || now.preview.length > 0 || !token.startsWith(`${now.token}.`)) return refusal;
    let reply = refusal;
    for (const step of [...preview.map(({ id }) => ({ preview: id })), ask]) {
      reply = await this.connection.send(step, this.news.value?.token);
      if (!reply.ok) break;
    }
    return reply;
  }

  async act(ask: Ask): Promise<Reply> {
    return told(await this.attempt(ask));
  }

  async setShortcuts(areWanted: boolean): Promise<void> {
    keep({ asksEach: !areWanted });
    this.takesShortcuts.value = areWanted;
    this.isAskingForShortcuts = true;
    const { ok } = await this.connection.send({ shortcuts: areWanted });
    // After a refusal, asking again at each message would never end.
    this.isAskingForShortcuts = !ok && this.connection.health.value === "online";
  }

  private takeIn(message: Message, isFirst: boolean): void {
    if (message.lobby) this.lobby.value = message.lobby;
    if (message.ok === false && message.id === undefined) this.tell(message.error);
    if (message.token === undefined) return;
    const news = message as News;
    const [before, lines] = [this.news.value, this.log.value.length];
    this.takeInScene(news, isFirst);
    const isOwnDoing = this.isPending.value || before?.preview.length || before?.seat !== news.seat;
    if (this.log.value.length < lines && !isOwnDoing) this.tell("A move has been taken back.");
    if (news.fault || news.token !== this.news.value?.token) this.fault.value = news.fault ?? null;
    this.news.value = news;
    this.deadline.value = news.milliseconds_left === undefined ? null : Date.now() + news.milliseconds_left;
    if (news.company) this.company.value = news.company;
    if (news.chat) this.chat.value = [...(news.chat.is_whole ? [] : this.chat.value), ...news.chat.lines];
    if (news.trace) this.trace.value = [...this.trace.value, ...news.trace].slice(-TRACE_KEPT);
    if (news.point) this.beacon.value = news.point;
    for (const notice of news.notices ?? []) this.tell(notice);
    this.rememberMenu(news, before?.preview ?? [], isFirst);
    const lacksShortcuts = this.takesShortcuts.value && !news.shortcuts && this.company.value?.you === "player";
    if (lacksShortcuts && (isFirst || !this.isAskingForShortcuts)) void this.setShortcuts(true);
  }

  private tell(words: string | undefined): void {
    if (words && !this.isQuiet) toast(words);
  }

  private takeInScene(news: News, isFirst: boolean): void {
    if (!news.scene) {
      this.scene.value = null;
      return;
    }
    const { log, ...parts } = news.scene;
    if (Object.keys(parts).length > 0) this.scene.value = { ...this.scene.value, ...parts } as Scene;
    for (const face of parts.cards ?? []) this.faces.set(face.name, face);
    if (log || isFirst) this.log.value = [...this.log.value.slice(0, log?.kept ?? 0), ...(log?.lines ?? [])];
  }

  private rememberMenu({ prompt, preview, shortcuts }: News, before: Offer[], isFirst: boolean): void {
    const scene = this.scene.value;
    // A gesture takes the place of some answers, and the menus that followed those are stale.
    const differs = preview.findIndex((answer, nth) => answer.id !== before[nth]?.id);
    this.menus = isFirst ? [] : this.menus.slice(0, differs < 0 ? preview.length : differs + 1);
    if (!prompt) return;
    // If a rule has broken the scene, the prompt's own options still let the game go on.
    const plain = (): Offer[] =>
      prompt.options.map((option) => ({
        ...option,
        ...{ caption: option.label, brief: option.label, verb: prompt.kind, declines: false },
        ...{ icon: null, card: null, piece: null, place: null },
      }));
    const options = scene?.options ?? plain();
    this.menus[preview.length] = { prompt, options, shortcuts: shortcuts ?? [], barred: scene?.barred ?? [], scene };
  }
}

function told(reply: Reply): Reply {
  if (!reply.ok && reply.error) toast(reply.error);
  return reply;
}
