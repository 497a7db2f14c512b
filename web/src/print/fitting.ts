// Fitting blocks to pages, by measuring them.

import type { Block } from "./blocks";

/** Each page's blocks by their numbers, each with the scale of its text. */
export type Fit = { nth: number; scale: number }[][];

/** The smallest is about 8 points. */
const ON_ONE_PAGE = [1, 0.95, 0.9, 0.86, 0.82, 0.78, 0.74];
const ON_SEVERAL = [0.95, 0.9, 0.85, 0.8];
/** Printing may round each block's height up. */
const SPARE_PIXELS = 6;

/** Makes the text smaller until something fits. Returns the scale. */
export function shrink(element: HTMLElement, from: number, fits: () => boolean): number {
  let scale = from;
  for (; scale > 0.02; scale *= 0.94) {
    element.style.setProperty("--scale", `${scale}`);
    if (fits()) break;
  }
  return scale;
}

function heightOf(element: HTMLElement): number {
  return element.getBoundingClientRect().height;
}

/** Returns the element of each block. */
function setScale(column: HTMLElement, scale: number): HTMLElement[] {
  const elements = [...column.children] as HTMLElement[];
  for (const element of elements) element.style.setProperty("--scale", `${scale}`);
  return elements;
}

/** `column` has one element for each block, and is as high as a page has room. */
function flow(column: HTMLElement, blocks: Block[], scale: number): Fit {
  const [room, elements] = [column.clientHeight - SPARE_PIXELS, setScale(column, scale)];
  const scales = elements.map((it) => (heightOf(it) > room ? shrink(it, scale, () => heightOf(it) <= room) : scale));
  const heights = elements.map(heightOf);
  const heightWithFollowers = (nth: number): number =>
    (heights[nth] ?? 0) + (blocks[nth]?.leadsOn ? heightWithFollowers(nth + 1) : 0);
  const pages: Fit = [];
  let left = 0;
  for (const [nth, height] of heights.entries()) {
    const together = heightWithFollowers(nth);
    if (pages.length === 0 || (together <= room ? together : height) > left) {
      pages.push([]);
      left = room;
    }
    pages.at(-1)?.push({ nth, scale: scales[nth] ?? scale });
    left -= height;
  }
  return pages;
}

export function fitOnOnePage(column: HTMLElement, blocks: Block[]): Fit | null {
  const fits = (scale: number): boolean => {
    const elements = setScale(column, scale);
    return elements.reduce((sum, element) => sum + heightOf(element), 0) <= column.clientHeight - SPARE_PIXELS;
  };
  // Each try lays the page out again, so the smallest is tried first.
  const scale = fits(Math.min(...ON_ONE_PAGE)) ? ON_ONE_PAGE.find(fits) : undefined;
  return scale === undefined ? null : [blocks.map((_, nth) => ({ nth, scale }))];
}

/** The largest text that takes the fewest pages, and keeps the front whole if it can. */
export function fitOnSeveral(column: HTMLElement, blocks: Block[]): Fit {
  const fits = ON_SEVERAL.map((scale) => flow(column, blocks, scale));
  const spills = (fit: Fit): boolean => fit.slice(1).some((page) => page.some(({ nth }) => blocks[nth]?.isForTheFront));
  const cost = (fit: Fit): number => 2 * fit.length + Number(spills(fit));
  return fits.reduce((best, fit) => (cost(fit) < cost(best) ? fit : best));
}
