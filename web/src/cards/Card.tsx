// The face of a card. The style sheet shows as much of it as its size allows.

import type { JSX } from "preact";
import { Icon } from "../art/Icon";
import { tint } from "../art/palette";
import { ColourSign } from "../art/Token";
import { classes } from "../parts/words";
import type { Face } from "../wire";

interface Props {
  face: Face;
  /** The name of the half that holds for the viewer. */
  half?: string | null;
  count?: number;
  /** Why it cannot be played. */
  reason?: string;
  /** What choosing it would mean. */
  note?: string;
}

export function plainFace(name: string): Face {
  return { name, icon: null, colour: null, cost: null, halves: [] };
}

export function Card({ face, half, count = 1, reason, note }: Props): JSX.Element {
  const own = face.halves.find((it) => it.name === half) ?? face.halves[0];
  const others = face.halves.filter((it) => it !== own);
  const icons = [...new Set([face.icon, ...(own?.icons ?? [])])].filter(Boolean).slice(0, 2);
  return (
    <span class={classes("card", reason !== undefined && "dimmed")} style={tint(face.colour)}>
      <span class="heading">
        <ColourSign colour={face.colour} />
        <span class="name">
          {face.name}
          {count > 1 && ` ×${count}`}
        </span>
        {face.colour && <span class="unseen">, {face.colour}. </span>}
      </span>
      <span class="own">
        <span class="art">
          {icons.map((icon) => (
            <Icon key={icon} name={icon} />
          ))}
          {face.cost && !/\bpay\b/i.test(own?.text ?? "") ? <span class="cost">Pay {face.cost}</span> : null}
        </span>
        <span class="text">{own?.text}</span>
        {own?.name && <span class="sort">{own.name}</span>}
      </span>
      {reason ? <span class="reason">{reason}</span> : null}
      {note && <span class="note">{note.replace(face.name, "").trim()}</span>}
      {others.map((it, nth) => (
        <span key={nth} class="other">
          <Icon name={it.icons[0]} />
          <span class="text">
            {it.name && <b>{it.name}: </b>}
            {it.text}
          </span>
        </span>
      ))}
    </span>
  );
}
