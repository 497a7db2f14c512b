// The places, each of which can be tapped, and the names of the regions.

import type { JSX } from "preact";
import { Glyph } from "../art/Icon";
import { colourOf } from "../art/palette";
import { outline } from "../art/shapes";
import { capital } from "../parts/words";
import type { Badge, Place } from "../wire";
import { Nearby, type Site, sitesOf } from "./ground";
import { distance, type Layout, type Point, polygon, tileCorners } from "./layout";

const MARKS_SHOWN = 4;

export function placeName(place: Place): string {
  return `${place.number} ${place.name ?? capital(place.terrain ?? "")}`.trim();
}

export function at({ x, y }: Point): string {
  return `translate(${x} ${y})`;
}

export function Pill({ words, kind, x = 0, y }: { words: string; kind: string; x?: number; y: number }): JSX.Element {
  const width = words.length * 6.5 + 13;
  return (
    <g class={`pill ${kind}`} transform={at({ x, y })}>
      <rect x={-width / 2} y="-9" width={width} height="18" rx="8" />
      <text y="4.5">{words}</text>
    </g>
  );
}

function Mark({ mark, x, y, size = 1 }: Point & { mark: Badge; size?: number }): JSX.Element {
  const { face, deep } = colourOf(mark.colour);
  return (
    <g transform={`${at({ x, y })} scale(${size})`} class="mark">
      <rect x="-9" y="-9" width={mark.value === null ? 18 : 28} height="18" rx="9" fill={face} />
      <Glyph name={mark.icon} word={mark.name} size={14} fill={deep} />
      {mark.value !== null && (
        <text x="12" y="4" font-size="12" fill={deep}>
          {mark.value}
        </text>
      )}
    </g>
  );
}

function Marker({ place }: { place: Place }): JSX.Element {
  const { face, deep } = colourOf(place.colour);
  const path = outline(place.shape);
  // Up to two marks each have a side of the marker to themselves.
  const size = place.marks.length <= 2 ? 1.4 : 1;
  return (
    <>
      <path d={path} transform="translate(0 4)" class="shadow" />
      <path d={path} fill={face} class="marker" />
      <Glyph name={place.icon} word={place.terrain ?? ""} size={29} y={-4} fill={deep} />
      {place.marks.slice(0, MARKS_SHOWN).map((mark, nth) => (
        <Mark key={mark.name} mark={mark} x={nth % 2 ? 30 : -32} y={nth < 2 ? 5 : -13} size={size} />
      ))}
      <Pill words={place.name ? placeName(place) : `${place.number}`} kind={place.name ? "named" : "number"} y={22} />
    </>
  );
}

function Tile({ place, layout }: { place: Place; layout: Layout }): JSX.Element {
  const marks = place.marks.slice(0, MARKS_SHOWN);
  const [isHexagon, edge] = [layout.style === "hexagons", layout.reach];
  return (
    <>
      {place.icon && (
        <g opacity="0.5">
          <Glyph name={place.icon} size={edge * 0.8} fill={colourOf(place.colour).deep} />
        </g>
      )}
      {marks.map((mark, nth) => (
        <Mark key={mark.name} mark={mark} x={(nth - (marks.length - 1) / 2) * 27 - 3} y={-edge * 0.76} />
      ))}
      <Pill
        words={place.name ? placeName(place) : `${place.number}`}
        kind={place.name ? "named" : "number"}
        x={isHexagon || place.name ? 0 : 20 - edge}
        y={edge * (isHexagon ? 0.68 : 0.76)}
      />
    </>
  );
}

/** The area of a place that glows, or takes a tap. */
export function areaOf(layout: Layout, scale = 1): string {
  const radius = layout.reach * scale;
  if (layout.style === "island") return `M0 ${-radius}a${radius} ${radius} 0 1 0 .01 0Z`;
  return polygon(tileCorners(layout.style).map(({ x, y }) => ({ x: x * scale, y: y * scale })));
}

export function Places({ layout, places }: { layout: Layout; places: Place[] }): JSX.Element {
  return (
    <g>
      {layout.style === "island" && <RegionNames sites={sitesOf(layout, places)} layout={layout} />}
      {sitesOf(layout, places).map(({ place, ...spot }) => (
        <g key={place.number} transform={at(spot)}>
          {layout.style === "island" ? <Marker place={place} /> : <Tile place={place} layout={layout} />}
        </g>
      ))}
    </g>
  );
}

/** Each name goes between the rows, where it is clearest and nearest to its region's middle. */
export function RegionNames({ sites, layout: { bounds } }: { sites: Site[]; layout: Layout }): JSX.Element {
  const nearby = new Nearby(sites);
  const regions = [...new Set(sites.flatMap((site) => site.place.region ?? []))];
  const names = regions.flatMap((region) => {
    const own = sites.filter((site) => site.place.region === region);
    const mean = (axis: "x" | "y"): number => own.reduce((sum, site) => sum + site[axis], 0) / own.length;
    const [middle, half] = [{ x: mean("x"), y: mean("y") }, region.length * 7];
    const spots = own.flatMap(({ x, y }) =>
      [52, 92].flatMap((down) => [-50, 0, 50].map((by) => ({ x: x + by, y: y + down }))),
    );
    const fits = ({ x, y }: Point): boolean =>
      x - half > bounds.x && x + half < bounds.x + bounds.width && y + 10 < bounds.y + bounds.height;
    const worth = (spot: Point): number =>
      Math.min(88, ...[-half, 0, half].map((by) => nearby.gap({ x: spot.x + by, y: spot.y }))) -
      distance(spot, middle) / 14;
    const best = spots.filter(fits).map((spot) => ({ ...spot, region, worth: worth(spot) }));
    return own.length < 3 ? [] : best.sort((one, other) => other.worth - one.worth).slice(0, 1);
  });
  return (
    <>
      {names.map(({ region, x, y }) => (
        <text key={region} x={x} y={y + 6} class="region">
          {region.toUpperCase()}
        </text>
      ))}
    </>
  );
}
