// The pieces. Each keeps its element while it keeps its id, so the style sheet can slide it from place to place.

import type { JSX } from "preact";
import { Glyph } from "../art/Icon";
import { HEART } from "../art/shapes";
import { Token } from "../art/Token";
import type { Health, Piece, Player } from "../wire";
import type { Layout, Point } from "./layout";
import { at, Pill } from "./Places";

/** A piece, or the marker where it was last seen. */
interface Standee {
  piece: Piece;
  place: number;
  isLastSeen: boolean;
  isFigure: boolean;
}

interface Slot extends Point {
  size: number;
}

const CORNERS: Point[] = [
  { x: 27, y: -27 },
  { x: -22, y: -28 },
  { x: 34, y: 14 },
];
const PER_TRAY_ROW = 4;
const MOST_PIPS = 3;

function standeesOf(pieces: Piece[], players: Player[]): Standee[] {
  const all = pieces.flatMap((piece): Standee[] => {
    const { place, hidden } = piece;
    if (place === null) return [];
    const isFigure = players.some((player) => player.piece === piece.id);
    const itself = { piece, place, isFigure, isLastSeen: false };
    if (!hidden) return [itself];
    return [{ ...itself, place: hidden.last_seen, isLastSeen: true }, ...(hidden.path ? [itself] : [])];
  });
  return all.sort((one, other) => Number(other.isFigure) - Number(one.isFigure));
}

function inRows(count: number, perRow: number, step: number, size: number, top?: number): Slot[] {
  const rows = Math.ceil(count / perRow);
  return Array.from({ length: count }, (_, nth) => {
    const row = Math.floor(nth / perRow);
    const inThisRow = Math.min(perRow, count - row * perRow);
    return {
      x: ((nth % perRow) - (inThisRow - 1) / 2) * step,
      y: (top ?? (-(rows - 1) / 2) * step) + row * step,
      size,
    };
  });
}

/** Up to three stand round a place. In a crowd, the figures stand above it and the others lie in a tray. */
function arrange(here: Standee[], layout: Layout): { slots: Slot[]; tray: Slot[] } {
  if (layout.style !== "island") {
    const perRow = Math.ceil(Math.sqrt(here.length * 1.3 - 0.3));
    const rows = Math.ceil(here.length / perRow);
    const step = Math.min((layout.reach * 1.75) / perRow, (layout.reach * 1.22) / rows, 66);
    return { slots: inRows(here.length, perRow, step, step / 56), tray: [] };
  }
  const sizeOf = (it: Standee): number => (it.isLastSeen ? 0.8 : it.isFigure ? 0.9 : 0.66);
  if (here.length <= CORNERS.length) {
    const order = here[0]?.isFigure ? [1, 0, 2] : [0, 1, 2];
    return { slots: here.map((it, nth) => ({ x: 0, y: 0, ...CORNERS[order[nth] ?? 0], size: sizeOf(it) })), tray: [] };
  }
  const figures = here.filter((it) => it.isFigure).length;
  const tray = inRows(here.length - figures, PER_TRAY_ROW, 27, 0.52, 48);
  const step = Math.min(46, 130 / figures);
  return { slots: [...inRows(figures, figures, step, Math.max(0.6, step / 51), -36), ...tray], tray };
}

function Hearts({ health: { left, full }, isFigure }: { health: Health; isFigure: boolean }): JSX.Element | null {
  const most = full ?? left;
  if (most <= 1 && left === most) return null;
  if (isFigure || most > MOST_PIPS) {
    return (
      <g transform="translate(-18 19)">
        <path d={HEART} transform="scale(1.25)" class="heart numbered" />
        <text y="4" font-size="15" fill="#fff">
          {left}
        </text>
      </g>
    );
  }
  return (
    <>
      {Array.from({ length: most }, (_, nth) => (
        <path
          key={nth}
          d={HEART}
          transform={`translate(${(nth - (most - 1) / 2) * 17} -26) scale(.8)`}
          class={nth < left ? "heart" : "heart lost"}
        />
      ))}
    </>
  );
}

function Figure({ standee: { piece, isLastSeen, isFigure } }: { standee: Standee }): JSX.Element {
  if (isLastSeen) {
    return (
      <>
        <circle r="22" class="last-seen" />
        <Glyph name="semi-closed-eye" size={31} fill="#f1e0ff" />
        <Pill words="Last seen" kind="secret" x={-10} y={-35} />
      </>
    );
  }
  return (
    <>
      <Token look={piece} name={piece.name} />
      {piece.health && <Hearts health={piece.health} isFigure={isFigure} />}
      {piece.badges.slice(0, 2).map((badge, nth) => (
        <g key={badge.name} transform={at({ x: 20, y: 18 - 21 * nth })}>
          <circle r="10" class="badge" />
          <Glyph name={badge.icon} word={badge.name} size={15} fill="#231c14" />
        </g>
      ))}
    </>
  );
}

interface Props {
  layout: Layout;
  pieces: Piece[];
  players: Player[];
  /** The id of the viewer's own piece. */
  own: string | null;
  /** The ids of those that can be chosen. */
  targets: Set<string>;
}

/** Where each piece is drawn, and the trays that crowds lie in. */
export function standAll(
  layout: Layout,
  pieces: Piece[],
  players: Player[],
): { standees: Standee[]; slots: Map<Standee, Slot>; trays: JSX.Element[] } {
  const [standees, trays] = [standeesOf(pieces, players), [] as JSX.Element[]];
  const slots = new Map<Standee, Slot>();
  for (const place of new Set(standees.map((it) => it.place))) {
    const [here, spot] = [standees.filter((it) => it.place === place), layout.spots.get(place)];
    if (!spot) continue;
    const arranged = arrange(here, layout);
    for (const [nth, { x, y, size }] of arranged.slots.entries()) {
      slots.set(here[nth] as Standee, { x: spot.x + x, y: spot.y + y, size });
    }
    const [first, last] = [arranged.tray[0], arranged.tray.at(-1)];
    if (!first || !last) continue;
    const size = { width: 34 - 2 * first.x, height: last.y - first.y + 32 };
    trays.push(<rect key={place} class="tray" x={spot.x + first.x - 17} y={spot.y + first.y - 16} rx="16" {...size} />);
  }
  return { standees, slots, trays };
}

export function Pieces({ layout, pieces, players, own, targets }: Props): JSX.Element {
  const { standees, slots, trays } = standAll(layout, pieces, players);
  return (
    <g>
      {trays}
      {standees.toReversed().map((standee) => {
        const [slot, { piece, isLastSeen }] = [slots.get(standee), standee];
        const isOwn = piece.id === own && !isLastSeen;
        return (
          slot && (
            <g
              key={`${piece.id} ${isLastSeen}`}
              class="piece"
              data-piece={isLastSeen ? undefined : piece.name}
              data-place={standee.place}
              style={{ transform: `translate(${slot.x}px, ${slot.y}px) scale(${slot.size})` }}
            >
              {isOwn && <circle r="42" fill="url(#own-glow)" />}
              {targets.has(piece.id) && !isLastSeen && <circle r="31" class="ring" />}
              <Figure standee={standee} />
              {isOwn && <Pill words="You" kind="you" y={-36} />}
            </g>
          )
        );
      })}
    </g>
  );
}
