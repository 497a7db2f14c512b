// The pages on the way to a table: the tables that this browser knows, and a guest's choice of seat.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { forget, goTo, type Remembered, recall } from "../link/memory";
import type { Session } from "../link/session";
import { Button } from "../parts/Button";
import { Credits } from "../parts/Credits";
import { askFirst } from "../parts/Sheet";
import { capital, dated, listed, seatName } from "../parts/words";
import { TakeASeat } from "../table/Seats";

function standing({ you, seats }: Remembered): string {
  return seats?.length ? listed(seats.map(seatName)) : capital(you ?? "");
}

export function YourTables(): JSX.Element {
  const tables = useSignal(recall().tables);
  const drop = (key: string): void => {
    forget(key);
    tables.value = recall().tables;
  };
  return (
    <main class="page narrow">
      <h1 class="brand">Huntmaster</h1>
      <h2>Your tables</h2>
      {tables.value.length === 0 && (
        <p>This browser has not been at a table yet. Scan the host's code, or open the link that the server printed.</p>
      )}
      {tables.value.map((table) => (
        <div key={table.key} class="row">
          <button type="button" class="entry" onClick={() => goTo(table.key)}>
            <b>{table.title ?? "A table"}</b>
            <span>
              {standing(table)} · {dated(table.seenAt ?? 0)}
            </span>
          </button>
          <Button
            kind="bare"
            icon="close"
            label={`Forget ${table.title}`}
            onClick={() =>
              askFirst("Forget this link?", "The game stays on the server.", "Forget it", () => drop(table.key))
            }
          />
        </div>
      ))}
      <Credits />
    </main>
  );
}

export function Welcome({ session, onWatch }: { session: Session; onWatch: () => void }): JSX.Element {
  const own = recall().tables.filter((table) => table.join === session.key);
  return (
    <main class="page narrow">
      <p class="brand">Huntmaster</p>
      <h1>{session.scene.value?.title ?? "A table"}</h1>
      {own.map((table) => (
        <Button key={table.key} kind="primary" onClick={() => goTo(table.key)}>
          Back to your seat: {standing(table)}
        </Button>
      ))}
      <TakeASeat session={session} />
      <Button onClick={onWatch}>Only watch</Button>
    </main>
  );
}

export function TurnedAway({ words, join }: { words: string; join?: string }): JSX.Element {
  return (
    <main class="page narrow">
      <h1 class="brand">Huntmaster</h1>
      <p role="alert">{join ? "Your seat has been handed on." : words}</p>
      {join && (
        <Button kind="primary" onClick={() => goTo(join)}>
          See the free seats
        </Button>
      )}
      <Button onClick={() => goTo("")}>Your tables</Button>
    </main>
  );
}
