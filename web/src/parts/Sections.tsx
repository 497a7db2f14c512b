// Titled blocks of a game's own text.

import type { ComponentChildren, JSX } from "preact";
import type { Line, Section } from "../wire";

export function Lines({ lines, words }: { lines: Line[]; words?: (text: string) => ComponentChildren }): JSX.Element {
  return (
    <>
      {lines.map(({ lead, text }, nth) => (
        <p key={nth} class="line">
          {lead.trim() && <b>{lead} </b>}
          {words?.(text) ?? text}
        </p>
      ))}
    </>
  );
}

export function Sections({ sections }: { sections: Section[] }): JSX.Element {
  return (
    <div class="paper sections">
      {sections.map(({ title, lines }, nth) => (
        <div key={nth}>
          <h3>{title}</h3>
          <Lines lines={lines} />
        </div>
      ))}
    </div>
  );
}
