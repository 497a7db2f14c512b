// The table at which a contract is tried. It is an ordinary table, whose host is the workshop.

import { effect, signal } from "@preact/signals";
import { keep, newTicket, recall } from "../link/memory";
import { Session } from "../link/session";
import type { Company } from "../wire";
import type { Bench } from "./bench";

/** In the place of a seat's name. */
export const REFEREE = "";

function companyAt(host: Session): Promise<Company | null> {
  return new Promise((resolve) => {
    const stop = effect(() => {
      if (!host.company.value && !host.connection.refusal.value) return;
      resolve(host.company.value);
      queueMicrotask(() => stop());
    });
  });
}

export class Trial {
  readonly host = signal<Session | null>(null);
  /** A second socket of the chair that the table shows, for `why` and the trace. */
  readonly chair = signal<Session | null>(null);
  readonly seat = signal(REFEREE);
  /** What to do to meet the fault that the game stands before. */
  readonly advice = signal<string | null>(null);
  readonly isBusy = signal(false);

  constructor(private readonly bench: Bench) {}

  /** Goes on with this browser's last game, or else begins one. */
  async resume(): Promise<void> {
    if (this.host.value || this.isBusy.value) return;
    const last = recall().trials[this.bench.id];
    if (!last || !(await this.enter(async () => last.host, last.seat))) await this.begin();
  }

  async begin(): Promise<void> {
    this.advice.value = null;
    await this.enter(() => this.bench.ask({ play: {} }), this.seat.value);
  }

  async openFault(message: string, answer: string | null): Promise<void> {
    const next = answer ? ` It comes with the answer “${answer}”.` : "";
    this.advice.value = `This game stands just before the fault.${next}`;
    await this.enter(() => this.bench.ask({ open_fault: message }), REFEREE);
  }

  /** Bots take the other seats, and the position stays. The referee answers for everyone. */
  async sit(wanted: string): Promise<void> {
    const [host, seats] = [this.host.value, this.host.value?.company.value?.seats ?? []];
    if (!host) return;
    const seat = seats.some((it) => it.seat === wanted) ? wanted : REFEREE;
    const isOwn = (name: string): boolean => seat === REFEREE || name === seat;
    // A person's seat comes first, so that the bots never have the game to themselves.
    for (const it of seats.filter((it) => isOwn(it.seat) && !it.is_free))
      await host.ask({ hand_over: { seat: it.seat, bot: null } });
    for (const it of seats.filter((it) => !isOwn(it.seat) && !it.bot))
      await host.ask({ hand_over: { seat: it.seat, bot: "greedy" } });
    const claim = { seats: [seat], name: recall().name || "You", is_shared: false, ticket: newTicket() };
    const { key } = await host.ask(seat === REFEREE ? { referee: {} } : { claim });
    this.chair.value?.connection.close();
    this.chair.value = key ? new Session(key, true) : null;
    this.seat.value = seat;
    keep({ trials: { ...recall().trials, [this.bench.id]: { host: host.key, seat } } });
  }

  /** Returns whether the table has opened. */
  private async enter(hostKey: () => Promise<string | undefined>, seat: string): Promise<boolean> {
    this.isBusy.value = true;
    const key = await hostKey();
    const host = key ? new Session(key, true) : null;
    const isOpen = host !== null && (await companyAt(host)) !== null;
    (isOpen ? this.host.value : host)?.connection.close();
    if (isOpen) this.host.value = host;
    if (isOpen) await this.sit(seat);
    this.isBusy.value = false;
    return isOpen;
  }
}
