// What the game wants read now, such as a lesson. It takes the place of the goals.

import type { JSX } from "preact";
import { showCard } from "../cards/Piles";
import { Linked } from "../guide/Linked";
import type { Section } from "../wire";
import type { Sitting } from "./sitting";

export function Notes({ sitting, notes }: { sitting: Sitting; notes: Section[] }): JSX.Element {
  const guide = sitting.session.guide.value;
  return (
    <section class="notes paper" aria-label="Notes" aria-live="polite" tabindex={0}>
      {notes.map(({ title, lines }) => (
        <div key={title}>
          <h3>{title}</h3>{" "}
          {lines.map(({ lead, text }, nth) => (
            <p key={nth}>
              {lead && <b>{lead} </b>}
              <Linked guide={guide} text={text} onTerm={(name) => showCard(sitting, name)} />
            </p>
          ))}
        </div>
      ))}
      {notes.length === 0 && <p>Tap what happens on the real board. The answers show here.</p>}
    </section>
  );
}
