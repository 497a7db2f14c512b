// What the game wants read now, such as a lesson. It takes the place of the goals.

import type { JSX } from "preact";
import { LinkedLines } from "../cards/Piles";
import type { Section } from "../wire";
import type { Sitting } from "./sitting";

export function Notes({ sitting, notes }: { sitting: Sitting; notes: Section[] }): JSX.Element {
  return (
    <section class="notes paper" aria-label="Notes" aria-live="polite" tabindex={0}>
      {notes.map(({ title, lines }) => (
        <div key={title}>
          <h3>{title}</h3> <LinkedLines sitting={sitting} lines={lines} />
        </div>
      ))}
      {notes.length === 0 && <p>Tap what happens on the real board. The answers show here.</p>}
    </section>
  );
}
