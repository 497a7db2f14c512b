// Paints what lies under the places: land or tiles, scenery, roads and borders.

import { colourOf } from "../art/palette";
import type { Place } from "../wire";
import { distance, type Layout, type Point, polygon, type Road, roadBetween, scatter, tileCorners } from "./layout";
import { densityOf, drawScenery } from "./scenery";

type Pen = CanvasRenderingContext2D;

export interface Site extends Point {
  place: Place;
}

/** How far the painting reaches past the board's bounds. */
export const BLEED = 40;

const CELL = 100;
export const LONGEST_LAND_ROAD = 250;

/** Finds what lies near a point, at a cost that does not grow with the board. */
export class Nearby<T extends Point> {
  private readonly cells = new Map<string, T[]>();

  constructor(things: T[]) {
    for (const thing of things) {
      const cell = `${Math.round(thing.x / CELL)} ${Math.round(thing.y / CELL)}`;
      this.cells.set(cell, [...(this.cells.get(cell) ?? []), thing]);
    }
  }

  /** Those within about one cell, the nearest first. */
  to(point: Point): T[] {
    const [column, row] = [Math.round(point.x / CELL), Math.round(point.y / CELL)];
    const around = [-1, 0, 1].flatMap((x) =>
      [-1, 0, 1].flatMap((y) => this.cells.get(`${column + x} ${row + y}`) ?? []),
    );
    return around.sort((one, other) => distance(one, point) - distance(other, point));
  }

  gap(point: Point): number {
    const nearest = this.to(point)[0];
    return nearest ? distance(nearest, point) : Number.POSITIVE_INFINITY;
  }
}

export function sitesOf(layout: Layout, places: Place[]): Site[] {
  return places.map((place) => ({ x: 0, y: 0, ...layout.spots.get(place.number), place }));
}

export function roadsOf(layout: Layout, sites: Site[]): (Road & { ends: [Site, Site] })[] {
  const byNumber = new Map(sites.map((site) => [site.place.number, site]));
  return sites.flatMap((site) =>
    site.place.roads.flatMap((number) => {
      const other = byNumber.get(number);
      const isDrawnFromThere = number < site.place.number && other?.place.roads.includes(site.place.number);
      if (!other || isDrawnFromThere) return [];
      if (layout.style !== "island" && distance(site, other) < 2.2 * layout.reach) return [];
      return { ...roadBetween(site, other), ends: [site, other] as [Site, Site] };
    }),
  );
}

/** Pushes a point about, smoothly, so that all outlines are ragged in the same way. */
function roughen({ x, y }: Point): Point {
  return {
    x: x + 6 * Math.sin(y / 19 + 2 * Math.sin(x / 47)) + 2.2 * Math.sin(y / 5.3 + x / 8.1),
    y: y + 6 * Math.sin(x / 23 + 2 * Math.sin(y / 41)) + 2.2 * Math.sin(x / 4.7 - y / 7.3),
  };
}

/** A ragged circle. */
export function blob(middle: Point, radius: number): string {
  const rim = Array.from({ length: 48 }, (_, nth) => {
    const angle = (nth * Math.PI) / 24;
    return roughen({ x: middle.x + radius * Math.cos(angle), y: middle.y + radius * Math.sin(angle) });
  });
  return polygon(rim);
}

function fillBlobs(pen: Pen, middles: Point[], radius: number, colour: string): void {
  pen.fillStyle = colour;
  for (const middle of middles) pen.fill(new Path2D(blob(middle, radius)));
}

function stroke(pen: Pen, path: string, colour: string, width: number, dashes: number[] = []): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.setLineDash(dashes);
  pen.stroke(new Path2D(path));
  pen.setLineDash([]);
}

function plantScenery(pen: Pen, sites: Site[], radius: number, isFree: (point: Point, site: Site) => boolean): void {
  const [nearby, plants, step] = [new Nearby(sites), [] as (Point & { scenery: string })[], 17];
  for (const site of sites) {
    const { scenery } = site.place;
    for (let row = Math.ceil((site.y - radius) / step); scenery && row * step < site.y + radius; row++) {
      for (let column = Math.ceil((site.x - radius) / step); column * step < site.x + radius; column++) {
        const seed = column + row * 977;
        if (scatter(seed) > densityOf(scenery)) continue;
        const point = { x: (column + scatter(seed + 0.1) - 0.5) * step, y: (row + scatter(seed + 0.2) - 0.5) * step };
        if (distance(point, site) < radius && nearby.to(point)[0] === site && isFree(point, site)) {
          plants.push({ ...point, scenery });
        }
      }
    }
  }
  plants.sort((one, other) => one.y - other.y);
  for (const { x, y, scenery } of plants) drawScenery(pen, scenery, x, y, 0.75 + 0.3 * scatter(x));
}

/** The points that are equally far from the two nearest places of different regions. */
export function borderDots(sites: Site[]): Point[] {
  const inRegions = sites.filter((site) => site.place.region);
  const [all, dots] = [new Nearby(sites), [] as Point[]];
  for (const one of inRegions) {
    const close = inRegions.filter((other) => distance(one, other) < 330);
    for (const other of close) {
      const length = distance(one, other);
      if (other.place.number <= one.place.number || other.place.region === one.place.region || length > 230) continue;
      for (let along = -153; along <= 153; along += 9) {
        const x = (one.x + other.x) / 2 + ((other.y - one.y) / length) * along;
        const y = (one.y + other.y) / 2 - ((other.x - one.x) / length) * along;
        const isOnTheBorder = close.every((site) => distance(site, { x, y }) > distance(one, { x, y }) - 0.01);
        if (isOnTheBorder && all.gap({ x, y }) < 78)
          dots.push({ x: x + 5 * Math.sin(y / 21), y: y + 5 * Math.sin(x / 21) });
      }
    }
  }
  return dots;
}

function paintIsland(pen: Pen, layout: Layout, sites: Site[]): void {
  const roads = roadsOf(layout, sites);
  const onLand = roads.filter(({ ends }) => distance(...ends) < LONGEST_LAND_ROAD);
  const land = [...sites, ...onLand.map((road) => road.at(0.5))];
  const layers = [
    [106, "#ffffff06"],
    [90, "#ffffff08"],
    [77, "#0d1719"],
    [74, "#8c8563"],
    [70, "#4d5d43"],
  ] as const;
  for (const [radius, colour] of layers) fillBlobs(pen, radius > 80 ? sites : land, radius, colour);
  for (const radius of [68, 54]) {
    for (const site of sites) fillBlobs(pen, [site], radius, colourOf(site.place.colour).ground);
  }
  const trodden = new Nearby(roads.flatMap((road) => [0.25, 0.37, 0.5, 0.63, 0.75].map(road.at)));
  plantScenery(pen, sites, 64, (point, site) => distance(point, site) > 35 && trodden.gap(point) > 15);
  const paths = onLand.map((road) => road.path).join("");
  stroke(pen, paths, "#1a140e99", 10);
  stroke(pen, paths, "#c9b384", 6);
  stroke(pen, roads.flatMap((road) => (onLand.includes(road) ? [] : road.path)).join(""), "#c9b384", 4, [4, 10]);
  const dots = borderDots(sites).map(({ x, y }) => `M${x} ${y}h.1`);
  stroke(pen, dots.join(""), "#121a1bbb", 9);
  stroke(pen, dots.join(""), "#fff6df", 4);
}

function paintTiles(pen: Pen, layout: Layout, sites: Site[]): void {
  const corners = tileCorners(layout.style);
  const tile = (site: Site, scale = 1, drop = 0): string =>
    polygon(corners.map(({ x, y }) => ({ x: site.x + x * scale, y: site.y + y * scale + drop })));
  pen.fillStyle = "#00000066";
  pen.fill(new Path2D(sites.map((site) => tile(site, 1.07, 5)).join("")));
  for (const site of sites) {
    pen.fillStyle = colourOf(site.place.colour).tile;
    pen.fill(new Path2D(tile(site)));
    pen.fillStyle = `rgb(0 0 0 / ${0.09 * scatter(site.place.number)})`;
    pen.fill(new Path2D(tile(site)));
    stroke(pen, tile(site, 0.955), "#ffffff26", 3);
  }
  plantScenery(pen, sites, layout.reach - 6, () => true);
  stroke(pen, sites.map((site) => tile(site)).join(""), "#2a2116", 2.5);
  stroke(pen, walls(layout, sites), "#17110b", 10);
  stroke(
    pen,
    roadsOf(layout, sites)
      .map((road) => road.path)
      .join(""),
    "#fff6df",
    4,
    [4, 10],
  );
}

/** On a board with roads, the edges between neighbours that have none. */
export function walls(layout: Layout, sites: Site[]): string {
  if (sites.every((site) => site.place.roads.length === 0)) return "";
  const edges = sites.flatMap((one) =>
    sites
      .filter((other) => other !== one && distance(one, other) < 2.2 * layout.reach)
      .filter((other) => !one.place.roads.includes(other.place.number))
      .map((other) => {
        const [x, y] = [(other.y - one.y) * 0.27, (one.x - other.x) * 0.27];
        return `M${(one.x + other.x) / 2 - x} ${(one.y + other.y) / 2 - y}l${2 * x} ${2 * y}`;
      }),
  );
  return edges.join("");
}

/** Phones refuse a larger canvas. */
const MOST_PIXELS = 8e6;

export function paintGround(canvas: HTMLCanvasElement, layout: Layout, places: Place[]): void {
  const { x, y, width, height } = layout.bounds;
  const [wide, high] = [width + 2 * BLEED, height + 2 * BLEED];
  const scale = Math.min(1.3 * devicePixelRatio, 2.5, Math.sqrt(MOST_PIXELS / (wide * high)));
  [canvas.width, canvas.height] = [wide * scale, high * scale];
  const pen = canvas.getContext("2d");
  if (!pen) return;
  pen.setTransform(scale, 0, 0, scale, (BLEED - x) * scale, (BLEED - y) * scale);
  pen.lineCap = pen.lineJoin = "round";
  (layout.style === "island" ? paintIsland : paintTiles)(pen, layout, sitesOf(layout, places));
}
