// What each colour's name means on the page.

export interface Colour {
  /** Of a piece or a card's heading, and of what is drawn on that. */
  fill: string;
  on: string;
  /** Of a place's marker, and of its icon. */
  face: string;
  deep: string;
  /** Of an island's land, and of a tile. */
  ground: string;
  tile: string;
  /** The outline that stands for it, for those who cannot tell it by sight. */
  sign: string;
}

const INK = "#17110b";
const PAPER = "#fffaf0";

function colour(
  fill: string,
  on: string,
  face: string,
  deep: string,
  ground: string,
  tile: string,
  sign: string,
): Colour {
  return { fill, on, face, deep, ground, tile, sign };
}

const PLAIN = colour("#4a4237", PAPER, "#f3e7c9", "#231c14", "#55654a", "#a9a284", "square");

const COLOURS = new Map<string, Colour>([
  ["red", colour("#a82f28", PAPER, "#f0b9a8", "#5c1511", "#73443a", "#a8624f", "triangle")],
  ["orange", colour("#f0a23c", INK, "#f8cf98", "#5a2f10", "#8f6a3a", "#c99555", "shield")],
  ["yellow", colour("#e8c552", INK, "#f6d596", "#5a2f10", "#8f7444", "#cdb079", "diamond")],
  ["olive", colour("#5f6b23", PAPER, "#dfe3a4", "#33390f", "#66733c", "#98a85c", "pool")],
  ["green", colour("#2f7038", PAPER, "#cfe0a0", "#1f4020", "#4a6a3c", "#527f47", "house")],
  ["cyan", colour("#62c6d0", INK, "#addbd0", "#12433f", "#3b6663", "#56857a", "pool")],
  ["blue", colour("#23598f", PAPER, "#b3d2ee", "#14365a", "#375f7c", "#4f86ad", "disc")],
  ["purple", colour("#5e2a84", PAPER, "#dcb8ff", "#3b1659", "#4f3d66", "#7b629a", "star")],
  ["magenta", colour("#a02f7c", PAPER, "#e6c0e0", "#54183f", "#51405c", "#94648a", "hexagon")],
  ["brown", colour("#5b2c18", PAPER, "#e2c29c", "#45200f", "#6f5238", "#a5825a", "square")],
  ["white", colour("#fffaf0", INK, "#f3e7c9", "#231c14", "#75736c", "#c3c0b2", "square")],
  ["grey", colour("#3a352f", PAPER, "#d9d3c8", "#3a3634", "#6a675f", "#8c887c", "square")],
]);

export function colourOf(name: string | null | undefined): Colour {
  return COLOURS.get(name ?? "") ?? PLAIN;
}

/** The custom properties by which a style sheet takes a colour. */
export function tint(name: string | null | undefined): Record<string, string> {
  const { fill, on, face, deep } = colourOf(name);
  return { "--fill": fill, "--on": on, "--face": face, "--deep": deep };
}
