// The whole board in small, while only a part of it is in sight.

import type { JSX } from "preact";
import { colourOf } from "../art/palette";
import type { Scene } from "../wire";
import type { Camera } from "./camera";
import type { Layout, Point } from "./layout";

export function Minimap({
  camera,
  layout,
  scene,
  shaded,
  targets,
}: {
  camera: Camera;
  layout: Layout;
  scene: Scene;
  shaded: Set<number>;
  /** It makes way for these. */
  targets: Point[];
}): JSX.Element | null {
  const [sight, { bounds, reach }] = [camera.sight.value, layout];
  if (sight.width > bounds.width - reach && sight.height > bounds.height - reach) return null;
  if (targets.some((point) => camera.isInTheCorner(point))) return null;
  const figures = scene.pieces.filter((piece) => scene.players.some((player) => player.piece === piece.id));
  return (
    <button type="button" class="minimap" onClick={() => camera.showAll()}>
      <svg viewBox={`${bounds.x} ${bounds.y} ${bounds.width} ${bounds.height}`} aria-hidden="true">
        {[...layout.spots].map(([place, { x, y }]) => (
          <circle
            key={place}
            cx={x}
            cy={y}
            r={reach * (shaded.has(place) ? 1 : 0.55)}
            class={shaded.has(place) ? "shaded" : ""}
          />
        ))}
        {figures.map((piece) => {
          const spot = layout.spots.get(piece.place ?? 0);
          return (
            spot && (
              <circle
                key={piece.id}
                cx={spot.x}
                cy={spot.y}
                r={reach * 1.2}
                class="figure"
                style={{ fill: colourOf(piece.colour).fill }}
              />
            )
          );
        })}
        <rect {...sight} rx="30" />
      </svg>
      Whole map
    </button>
  );
}
