// A board's file as a grid to point at.

import type { JSX } from "preact";
import { Glyph } from "../../art/Icon";
import { colourOf } from "../../art/palette";
import { outline } from "../../art/shapes";
import { Token } from "../../art/Token";
import { useDragging } from "../../board/dragging";
import { type Point, roadBetween } from "../../board/layout";
import { at, Pill } from "../../board/Places";
import { classes } from "../../parts/words";
import { type Cell, namesIn, type Plot, type Survey } from "./survey";

const CELL = 100;
const REGION_COLOURS = ["green", "red", "blue", "yellow", "purple", "orange", "cyan", "magenta"];

export function regionColour(survey: Survey, name: string | undefined): string | null {
  return REGION_COLOURS[survey.regions.findIndex((it) => it.name === name) % REGION_COLOURS.length] ?? null;
}

const middleOf = ({ column, row }: Cell): Point => ({ x: column * CELL, y: row * CELL });

function Site({ survey, place }: { survey: Survey; place: Plot }): JSX.Element {
  const { ground, piece, marked } = survey.plan;
  const [first, ...others] = namesIn(place[ground.key]).map((name) => ({
    name,
    ...ground.choices.find((it) => it.name === name),
  }));
  const [stands] = namesIn(place[piece.key]);
  const look = piece.choices.find((it) => it.name === stands) ?? { icon: null, colour: null, shape: null };
  const [mark, { face, deep }] = [marked.find((key) => survey.table[key] === place.number), colourOf(first?.colour)];
  return (
    <>
      <path d={outline(first?.shape)} fill={face} class="marker" />
      <Glyph name={first?.icon ?? null} word={first?.name} size={29} y={-4} fill={deep} />
      {others.map((it, nth) => (
        <g key={it.name} transform={at({ x: -36, y: 22 - 20 * nth })}>
          <Glyph name={it.icon ?? null} word={it.name} size={19} fill="#fff" />
        </g>
      ))}
      {stands && (
        <g transform="translate(27 -26) scale(.7)">
          <Token look={look} name={stands} />
        </g>
      )}
      <Pill words={`${place.number} ${place.name ?? ""}`.trim()} kind={place.name ? "named" : "number"} y={24} />
      {mark && <Pill words={mark} kind="you" y={-36} x={-12} />}
    </>
  );
}

interface Props {
  survey: Survey;
  chosen: Plot | undefined;
  onTap: (cell: Cell) => void;
  onDrag: (from: Plot, to: Cell) => void;
}

export function Canvas({ survey, chosen, onTap, onDrag }: Props): JSX.Element {
  const { places, plan } = survey;
  const [drag, handlers] = useDragging<Plot>((place, to) => {
    const cell = to && { column: Math.round(to.x / CELL), row: Math.round(to.y / CELL) };
    if (cell && survey.at(cell) !== place) onDrag(place, cell);
    else onTap(place);
  });
  // A rim of free cells lets the board grow on every side.
  const span = (axis: keyof Cell, least: number): number[] => {
    const first = Math.min(0, ...places.map((it) => it[axis])) - 1;
    return Array.from(
      { length: Math.max(least, ...places.map((it) => it[axis] - first + 2)) },
      (_, nth) => first + nth,
    );
  };
  const [columns, rows] = [span("column", 7), span("row", 5)];
  const free = rows.flatMap((row) => columns.map((column) => ({ column, row }))).filter((cell) => !survey.at(cell));
  const corner = middleOf({ column: (columns[0] ?? 0) - 0.5, row: (rows[0] ?? 0) - 0.5 });
  const square = { x: -CELL / 2, y: -CELL / 2, width: CELL, height: CELL };
  const roads = places
    .flatMap((place) => survey.roadsFrom(place))
    .filter((it) => it.isOneWay || it.from.number < it.to.number);
  return (
    <svg
      class="canvas"
      viewBox={`${corner.x} ${corner.y} ${columns.length * CELL} ${rows.length * CELL}`}
      style={{ minWidth: `${columns.length * 2.6}rem` }}
    >
      <title>The board</title>
      {free.map((cell) => (
        <rect
          key={at(middleOf(cell))}
          {...square}
          transform={at(middleOf(cell))}
          class="cell"
          role="button"
          tabindex={places.some((it) => Math.hypot(it.column - cell.column, it.row - cell.row) === 1) ? 0 : -1}
          aria-label={`Free cell in column ${cell.column}, row ${cell.row}`}
          onClick={() => onTap(cell)}
          onKeyDown={(event) => [" ", "Enter"].includes(event.key) && onTap(cell)}
        />
      ))}
      <g class="art">
        {places.map((place) =>
          namesIn(place[plan.region.key]).map((name, nth, all) => (
            <rect
              key={`${place.number} ${name}`}
              {...square}
              x={square.x + (nth * CELL) / all.length}
              width={CELL / all.length}
              transform={at(middleOf(place))}
              fill={colourOf(regionColour(survey, name)).ground}
            />
          )),
        )}
        {roads.map(({ from, to, exit, isOneWay }) => {
          const road = roadBetween(middleOf(from), middleOf(to));
          const turn = (Math.atan2(to.row - from.row, to.column - from.column) * 180) / Math.PI;
          return (
            <g key={`${from.number} ${exit}`} data-road={`${from.number}-${to.number}`}>
              <path d={road.path} class="road" />
              {isOneWay && <path d="M-9-13 13 0-9 13Z" fill="#fff" transform={`${at(road.at(0.5))} rotate(${turn})`} />}
            </g>
          );
        })}
        {places.map((place) => (
          <g key={place.number} transform={at(middleOf(place))}>
            <Site survey={survey} place={place} />
          </g>
        ))}
      </g>
      {places.map((place) => (
        <rect
          key={place.number}
          {...square}
          transform={at(middleOf(place))}
          class={classes("plot", place === chosen && "picked")}
          role="button"
          tabindex={0}
          aria-label={`Place ${place.number}`}
          {...handlers(place)}
        />
      ))}
      {drag.value?.to && <path class="tether" d={roadBetween(middleOf(drag.value.thing), drag.value.to).path} />}
    </svg>
  );
}
