// Handles by which pieces are dragged to another place.

import type { JSX } from "preact";
import { Token } from "../art/Token";
import type { Piece, Scene } from "../wire";
import { useDragging } from "./dragging";
import { distance, type Layout } from "./layout";
import { standAll } from "./Pieces";
import { at } from "./Places";

/** With no place, the piece has only been tapped. */
export type OnDrop = (piece: Piece, place: number | null) => void;

export function Grips({ layout, scene, onDrop }: { layout: Layout; scene: Scene; onDrop: OnDrop }): JSX.Element {
  const [drag, handlers] = useDragging<Piece>((piece, to) => {
    if (!to) return onDrop(piece, null);
    const [nearest] = [...layout.spots].sort(([, one], [, other]) => distance(one, to) - distance(other, to));
    if (nearest && distance(nearest[1], to) < 2 * layout.reach) onDrop(piece, nearest[0]);
  });
  const slots = [...standAll(layout, scene.pieces, scene.players).slots].filter(([it]) => !it.isLastSeen);
  return (
    <g>
      {slots.map(([{ piece, place }, slot]) => (
        <circle
          key={piece.id}
          class="grip"
          transform={at(slot)}
          r={26 * slot.size}
          role="button"
          tabindex={0}
          aria-label={`${piece.name} on ${place}`}
          {...handlers(piece)}
        />
      ))}
      {drag.value?.to && (
        <g transform={at(drag.value.to)} class="art">
          <Token look={drag.value.thing} name={drag.value.thing.name} />
        </g>
      )}
    </g>
  );
}
