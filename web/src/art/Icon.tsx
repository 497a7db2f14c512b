// Icons by name. Their outlines are fetched from the server as they are first needed.

import { batch, type Signal, signal } from "@preact/signals";
import type { JSX } from "preact";

const PER_REQUEST = 100;
const RETRY = 3_000;
const SIZE = 512;

/** The page's own signs, which must show even when the server cannot be reached. */
const OWN = new Map([
  ["menu", "M64 112h384v56H64zm0 116h384v56H64zm0 116h384v56H64z"],
  ["close", "M130 86l126 126L382 86l44 44-126 126 126 126-44 44-126-126-126 126-44-44 126-126L86 130z"],
  ["plus", "M224 80h64v144h144v64H288v144h-64V288H80v-64h144z"],
  ["minus", "M80 224h352v64H80z"],
  ["tick", "M48 276l50-50 98 98L414 100l50 50-268 274z"],
  ["back", "M210 64v90c150 0 250 90 250 294-50-120-130-160-250-160v90L40 221z"],
  ["play", "M130 70l300 186-300 186z"],
  ["pause", "M120 80h96v352h-96zm176 0h96v352h-96z"],
  ["next", "M190 70l186 186-186 186-48-48 138-138-138-138z"],
  ["previous", "M322 70L136 256l186 186 48-48-138-138 138-138z"],
  ["list", "M56 104h72v72H56zm120 8h280v56H176zM56 220h72v72H56zm120 8h280v56H176zM56 336h72v72H56zm120 8h280v56H176z"],
]);

/** Null while it is on its way, and empty if there is no such icon. */
const outlines = new Map<string, Signal<string | null>>();
const wanted: string[] = [];
let hasServer = true;

async function fetchWanted(): Promise<void> {
  const names = wanted.splice(0, PER_REQUEST);
  if (wanted.length > 0) void fetchWanted();
  try {
    const response = await fetch(`icons?${new URLSearchParams({ names: names.join(",") })}`);
    const found = new Map(Object.entries<string>(await response.json()));
    batch(() => {
      for (const name of names) {
        if (!found.has(name)) console.warn(`There is no icon '${name}'.`);
        outlineOf(name).value = found.get(name) ?? "";
      }
    });
  } catch {
    setTimeout(() => names.forEach(want), RETRY);
  }
}

function want(name: string): void {
  if (wanted.push(name) === 1) setTimeout(fetchWanted);
}

function outlineOf(name: string): Signal<string | null> {
  let known = outlines.get(name);
  if (!known) {
    known = signal(OWN.get(name) ?? (hasServer && /^[a-z0-9-]{1,60}$/.test(name) ? null : ""));
    outlines.set(name, known);
    if (known.peek() === null) want(name);
  }
  return known;
}

/** For a page with no server. It has no other icons. */
export function provideIcons(provided: Record<string, string>): void {
  hasServer = false;
  for (const [name, path] of Object.entries(provided)) outlines.set(name, signal(path));
}

interface GlyphProps {
  name: string | null;
  size: number;
  fill: string;
  y?: number;
  /** Its first letter stands in where there is no icon. */
  word?: string;
}

/** An icon inside a drawing, centred on the origin. */
export function Glyph({ name, size, fill, y = 0, word = "" }: GlyphProps): JSX.Element | null {
  const path = name ? outlineOf(name).value : "";
  if (path === null) return null;
  if (path)
    return <path d={path} fill={fill} transform={`translate(${-size / 2} ${y - size / 2}) scale(${size / SIZE})`} />;
  return (
    <text y={y + size * 0.26} font-size={size * 0.8} fill={fill}>
      {[...word][0]?.toUpperCase()}
    </text>
  );
}

/** An icon in a line of text. */
export function Icon({ name }: { name: string | null | undefined }): JSX.Element | null {
  const path = name ? outlineOf(name).value : "";
  if (path === "") return null;
  return (
    <svg class="icon" viewBox={`0 0 ${SIZE} ${SIZE}`} aria-hidden="true">
      {path && <path d={path} />}
    </svg>
  );
}
