// A map in ink on paper, with its legend.

import type { ComponentChildren, JSX } from "preact";
import { Glyph } from "../art/Icon";
import { colourOf } from "../art/palette";
import { outline } from "../art/shapes";
import { blob, borderDots, LONGEST_LAND_ROAD, roadsOf, type Site, sitesOf, walls } from "../board/ground";
import { distance, type Layout, layOut, type Point, polygon, tileCorners } from "../board/layout";
import { at, RegionNames } from "../board/Places";
import { seatName } from "../parts/words";
import type { Badge, Grid, Marker, Place } from "../wire";

const CORNERS: Point[] = [
  { x: 27, y: -26 },
  { x: -27, y: -26 },
  { x: 37, y: 9 },
  { x: -37, y: 9 },
];

/** One of each, with how many there are. */
function distinct<T>(items: T[], keyOf: (item: T) => string): [T, number][] {
  const counts = new Map<string, [T, number]>();
  for (const item of items) counts.set(keyOf(item), [item, 1 + (counts.get(keyOf(item))?.[1] ?? 0)]);
  return [...counts.values()];
}

const kindOf = ({ name, colour }: Marker): string => `${name} ${colour}`;

function Counter({ marker, count = 1 }: { marker: Marker; count?: number }): JSX.Element {
  const isPlain = [null, "grey", "white"].includes(marker.colour);
  const { fill, on } = isPlain ? { fill: "#fff", on: "#000" } : colourOf(marker.colour);
  return (
    <>
      <path d={outline(marker.shape)} fill={fill} class="inked" />
      <Glyph name={marker.icon} word={marker.name} size={marker.shape === "diamond" ? 27 : 34} fill={on} />
      {count > 1 && (
        <text x="20" y="30" class="haloed" font-size="26">
          {count}
        </text>
      )}
    </>
  );
}

function Ground({ place }: { place: Place }): JSX.Element {
  return (
    <>
      <path d={outline(place.shape)} fill="#fff" class="inked" />
      <Glyph name={place.icon} word={place.terrain ?? ""} size={29} y={-3} fill="#555" />
    </>
  );
}

function Mark({ mark }: { mark: Badge }): JSX.Element {
  return (
    <>
      <circle r="22" fill="#fff" class="inked" />
      <Glyph name={mark.icon} word={mark.name} size={32} fill="#000" />
    </>
  );
}

function Label({ place, y }: { place: Place; y: number }): JSX.Element {
  const width = `${place.number}`.length * 9 + 14;
  return (
    <g transform={at({ x: 0, y })}>
      <rect x={-width / 2} y="-10" width={width} height="20" rx="9" fill="#fff" class="inked thin" />
      <text y="5.500" font-size="17">
        {place.number}
      </text>
      {place.name && (
        <text y="24" font-size="15" class="haloed">
          {place.name}
        </text>
      )}
    </g>
  );
}

function island(layout: Layout, sites: Site[]): JSX.Element {
  const roads = roadsOf(layout, sites);
  const onLand = roads.filter(({ ends }) => distance(...ends) < LONGEST_LAND_ROAD);
  const land = [...sites, ...onLand.map((road) => road.at(0.5))].map((middle) => blob(middle, 70)).join("");
  const border = borderDots(sites).map(({ x, y }) => `M${x} ${y}h.1`);
  const paths = (some: typeof roads): string => some.map((road) => road.path).join("");
  return (
    <g fill="none" stroke-linecap="round" stroke-linejoin="round">
      <path d={land} stroke="#666" stroke-width="3" />
      <path d={land} fill="#ececec" />
      <path d={border.join("")} stroke="#fff" stroke-width="14" />
      <path d={border.join("")} stroke="#000" stroke-width="4" />
      <path d={paths(onLand)} stroke="#555" stroke-width="4" />
      <path
        d={paths(roads.filter((road) => !onLand.includes(road)))}
        stroke="#555"
        stroke-width="3"
        stroke-dasharray="3 8"
      />
      <g fill="#000">
        <RegionNames sites={sites} layout={layout} />
      </g>
    </g>
  );
}

function tiles(layout: Layout, sites: Site[]): JSX.Element {
  const [tile, roads] = [polygon(tileCorners(layout.style)), roadsOf(layout, sites).map((road) => road.path)];
  return (
    <g>
      {sites.map(({ place, ...spot }) => (
        <g key={place.number} transform={at(spot)}>
          <path d={tile} fill={colourOf(place.colour).face} fill-opacity="0.55" class="inked thin" />
          {place.icon && <Glyph name={place.icon} size={layout.reach * 0.8} fill="#0004" />}
        </g>
      ))}
      <path d={walls(layout, sites)} stroke="#000" stroke-width="8" />
      <path d={roads.join("")} fill="none" stroke="#555" stroke-width="3" stroke-dasharray="3 8" />
    </g>
  );
}

/** Where each of so many counters lies on a place, and how large. */
function slotsFor(count: number, { style, reach }: Layout): string[] {
  if (style === "island" && count <= CORNERS.length) return CORNERS.map((corner) => `${at(corner)} scale(.74)`);
  const perRow = Math.ceil(Math.sqrt(count * 1.3 - 0.3));
  const rows = Math.ceil(count / perRow);
  const step = Math.min((reach * 1.8) / perRow, (reach * 1.25) / rows, 62);
  return Array.from({ length: count }, (_, nth) => {
    const [x, y] = [((nth % perRow) - (perRow - 1) / 2) * step, (Math.floor(nth / perRow) - (rows - 1) / 2) * step];
    return `${at({ x, y: y - (style === "island" ? 18 : 4) })} scale(${step / 56})`;
  });
}

function OnAPlace({ place, markers, layout }: { place: Place; markers: Marker[]; layout: Layout }): JSX.Element {
  const counters = distinct(markers, kindOf);
  const [slots, isIsland] = [slotsFor(counters.length, layout), layout.style === "island"];
  const markAt = (nth: number): Point =>
    isIsland
      ? { x: (nth % 2 ? 1 : -1) * 30, y: nth < 2 ? 22 : 1 }
      : { x: (nth - (place.marks.length - 1) / 2) * 25, y: -layout.reach * 0.78 };
  return (
    <>
      {place.marks.map((mark, nth) => (
        <g key={mark.name} transform={`${at(markAt(nth))} scale(.5)`}>
          <Mark mark={mark} />
        </g>
      ))}
      {counters.map(([marker, count], nth) => (
        <g key={kindOf(marker)} transform={slots[nth]} data-marker={marker.name} data-place={place.number}>
          <Counter marker={marker} count={count} />
        </g>
      ))}
      <Label place={place} y={isIsland ? 26 : layout.reach * (place.name ? 0.62 : 0.76)} />
    </>
  );
}

interface Props {
  grid: Grid;
  places: Place[];
  markers: Marker[];
  title: string;
  /** What is drawn under each place's own marks. */
  under?: (place: Place, layout: Layout) => ComponentChildren;
}

/** A card's map is drawn more than once while its pages are measured, and its land is slow to work out. */
const lands = new WeakMap<Place[], { layout: Layout; land: JSX.Element }>();

function landOf(grid: Grid, places: Place[]): { layout: Layout; land: JSX.Element } {
  const known = lands.get(places);
  if (known) return known;
  const layout = layOut(grid, places);
  const land = (layout.style === "island" ? island : tiles)(layout, sitesOf(layout, places));
  lands.set(places, { layout, land });
  return { layout, land };
}

export function Chart({ grid, places, markers, title, under }: Props): JSX.Element {
  const { layout, land } = landOf(grid, places);
  const sites = sitesOf(layout, places);
  const each = (draw: (place: Place) => ComponentChildren): JSX.Element[] =>
    sites.map(({ place, ...spot }) => (
      <g key={place.number} transform={at(spot)}>
        {draw(place)}
      </g>
    ));
  const { x, y, width, height } = layout.bounds;
  return (
    <svg
      class="chart"
      viewBox={`${x + 8} ${y + 8} ${width - 16} ${height - 16}`}
      role="img"
      aria-label={title}
      style={{ "--height": height }}
    >
      {land}
      {under && each((place) => under(place, layout))}
      {layout.style === "island" && each((place) => <Ground place={place} />)}
      {each((place) => (
        <OnAPlace place={place} layout={layout} markers={markers.filter((it) => it.place === place.number)} />
      ))}
    </svg>
  );
}

export function Legend({ grid, places, markers }: Omit<Props, "title">): JSX.Element {
  const isIsland = landOf(grid, places).layout.style === "island";
  const grounds = distinct(
    places.filter((it) => it.terrain),
    (it) => it.terrain ?? "",
  ).map(([place]) => place);
  const marks = distinct(
    places.flatMap((place) => place.marks),
    (it) => it.name,
  ).map(([mark]) => mark);
  const entry = (name: string, key: string, drawing: JSX.Element): JSX.Element => (
    <li key={key}>
      <svg class="chart" viewBox="-31 -31 62 62" aria-hidden="true">
        {drawing}
      </svg>
      {seatName(name)}
    </li>
  );
  const swatch = (place: Place): JSX.Element => (
    <>
      <path d={outline("square")} fill={colourOf(place.colour).face} fill-opacity="0.55" class="inked" />
      {place.icon && <Glyph name={place.icon} size={34} fill="#555" />}
    </>
  );
  const isAGround = (mark: Badge): boolean => grounds.some((place) => place.terrain === mark.name);
  return (
    <ul class="chart-key">
      {grounds.map((it) =>
        entry(it.terrain ?? "", `ground ${it.terrain}`, isIsland ? <Ground place={it} /> : swatch(it)),
      )}
      {marks.map((it) => !isAGround(it) && entry(it.name, `mark ${it.name}`, <Mark mark={it} />))}
      {distinct(markers, kindOf).map(([it]) => entry(it.name, kindOf(it), <Counter marker={it} />))}
    </ul>
  );
}
