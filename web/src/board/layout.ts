// Where each place lies, in the board's own units.

import type { Grid, Place } from "../wire";

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** Places with roads stand on an island. Hexagons, and squares without roads, are tiles. */
export type Style = "island" | "hexagons" | "squares";

export interface Layout {
  style: Style;
  spots: Map<number, Point>;
  bounds: Box;
  /** From a place's middle to its edge. */
  reach: number;
  /** The scale at which its pieces are easy to tell apart. */
  comfortable: number;
}

const HEXAGON = 92;

const MEASURES: Record<Style, { column: number; row: number; reach: number; margin: number; comfortable: number }> = {
  island: { column: 100, row: 100, reach: 42, margin: 92, comfortable: 0.82 },
  hexagons: { column: (HEXAGON * Math.sqrt(3)) / 2, row: HEXAGON * 1.5, reach: 78, margin: 104, comfortable: 0.66 },
  squares: { column: 112, row: 112, reach: 54, margin: 70, comfortable: 0.66 },
};

/** A number from 0 to 1 that is always the same for a seed. */
export function scatter(seed: number): number {
  let bits = Math.imul(Math.round(seed * 1000) ^ 0x9e3779b9, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

export function distance(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

export function boxAround(points: Point[], margin: number): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = points.length > 0 ? [Math.min(...xs), Math.min(...ys)] : [0, 0];
  const [width, height] = [Math.max(x, ...xs) - x, Math.max(y, ...ys) - y];
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

export function layOut(grid: Grid, places: Place[]): Layout {
  const hasRoads = places.some((place) => place.roads.length > 0);
  const style = grid.shape === "hex" ? "hexagons" : hasRoads ? "island" : "squares";
  const { column, row, reach, margin, comfortable } = MEASURES[style];
  const [spots, taken] = [new Map<number, Point>(), new Map<string, number>()];
  for (const place of places) {
    const cell = `${place.column} ${place.row}`;
    const earlier = taken.get(cell) ?? 0;
    taken.set(cell, earlier + 1);
    const shift = (seed: number): number => (earlier * row) / 2 + (style === "island" ? (scatter(seed) - 0.5) * 8 : 0);
    spots.set(place.number, {
      x: place.column * column + shift(place.number),
      y: place.row * row + shift(-place.number),
    });
  }
  return { style, spots, bounds: boxAround([...spots.values()], margin), reach, comfortable };
}

/** The corners of a tile, round the origin. */
export function tileCorners(style: Style): Point[] {
  const [count, radius] = style === "hexagons" ? [6, HEXAGON] : [4, MEASURES.squares.row / Math.SQRT2];
  return Array.from({ length: count }, (_, nth) => {
    const angle = ((2 * nth + 1) * Math.PI) / count;
    return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
  });
}

export function polygon(points: Point[]): string {
  return `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}Z`;
}

export interface Road {
  path: string;
  at: (share: number) => Point;
}

/** It is the same curve in both directions. */
export function roadBetween(from: Point, to: Point): Road {
  const [one, other] = from.x + from.y * 1e4 < to.x + to.y * 1e4 ? [from, to] : [to, from];
  const length = distance(one, other) || 1;
  // A long road bows, so that it does not run through the places between its ends.
  const bow = length > 160 ? 70 : (scatter(one.x + other.y) - 0.5) * (length > 120 ? 36 : 16);
  const bend = {
    x: (one.x + other.x) / 2 + ((other.y - one.y) / length) * bow,
    y: (one.y + other.y) / 2 - ((other.x - one.x) / length) * bow,
  };
  const along = (share: number, axis: "x" | "y"): number =>
    (1 - share) ** 2 * from[axis] + 2 * share * (1 - share) * bend[axis] + share ** 2 * to[axis];
  return {
    path: `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}`,
    at: (share) => ({ x: along(share, "x"), y: along(share, "y") }),
  };
}
