// Paths over the roads: those that have been walked, and the one that is being laid.

import type { JSX } from "preact";
import { type Layout, type Point, type Road, roadBetween } from "./layout";
import { at } from "./Places";

function legsOf(layout: Layout, route: number[]): Road[] {
  return route.slice(1).flatMap((place, nth) => {
    const [from, to] = [layout.spots.get(route[nth] ?? 0), layout.spots.get(place)];
    return from && to && from !== to ? roadBetween(from, to) : [];
  });
}

function heading(from: Point, to: Point): number {
  return (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
}

export function Route({
  layout,
  route,
  kind,
}: {
  layout: Layout;
  route: number[];
  kind: "walked" | "laid";
}): JSX.Element {
  const legs = legsOf(layout, route);
  const path = legs.map((leg) => leg.path).join("");
  return (
    <g class={`route ${kind}`}>
      <path d={path} class="edge" />
      <path d={path} class="line" />
      {legs.map((leg, nth) => (
        <path
          key={nth}
          d="M-8-12 12 0-8 12-4 0Z"
          class="arrow"
          transform={`${at(leg.at(0.5))} rotate(${heading(leg.at(0.4), leg.at(0.6))})`}
        />
      ))}
    </g>
  );
}

/** The number of each step, on the place where it ends. */
export function StepNumbers({ layout, steps }: { layout: Layout; steps: number[] }): JSX.Element {
  return (
    <g class="steps">
      {steps.map((place, nth) => {
        const [spot, earlier] = [layout.spots.get(place), steps.slice(0, nth).filter((it) => it === place).length];
        return (
          spot && (
            <g key={nth} transform={at({ x: spot.x - 34 + 22 * earlier, y: spot.y + 24 })}>
              <circle r="12" />
              <text y="5.500">{nth + 1}</text>
            </g>
          )
        );
      })}
    </g>
  );
}
