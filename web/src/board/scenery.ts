// The small drawings that cover the ground.

interface Stroke {
  path: string;
  colour: string;
  /** With a width it is a line, and otherwise it is filled. */
  width?: number;
}

interface Scenery {
  strokes: Stroke[];
  /** How likely a free spot is to get one. */
  density: number;
}

const SCENERY = new Map<string, Scenery>(
  Object.entries({
    trees: {
      density: 1,
      strokes: [
        { path: "M-2 7h4v6h-4z", colour: "#2a2116" },
        { path: "M0-17 7-6H4l6 8H6l6 7h-24l6-7h-4l6-8h-3z", colour: "#23402a" },
        { path: "M0-17-7-6h3l-6 8h4l-6 7H0z", colour: "#365a31" },
      ],
    },
    reeds: {
      density: 0.45,
      strokes: [
        { path: "M-13 6a13 4.500 0 1 0 26 0a13 4.500 0 1 0-26 0", colour: "#284f50" },
        { path: "M0 5V-7M-3 5q0-7-5-10M3 5q0-6 5-8", colour: "#86a36c", width: 1.3 },
        { path: "M0-12v5", colour: "#3a2a1a", width: 2.8 },
      ],
    },
    peaks: {
      density: 0.45,
      strokes: [
        { path: "M-16 9-4-14 3-2l4-5 10 16z", colour: "#484744" },
        { path: "M-16 9-4-14-2-1-6 3l2 6z", colour: "#87837a" },
        { path: "M-4-14-8-6l4-2 4 1z", colour: "#cfcbc0" },
      ],
    },
    fields: { density: 0.4, strokes: [{ path: "M-11 5l7-10M-5 7l8-11M2 9l7-10", colour: "#b99c5c", width: 2.4 }] },
    grass: { density: 0.3, strokes: [{ path: "M0 5V-4M-3 5q0-5-4-7M3 5q0-5 4-7", colour: "#33501f99", width: 1.5 }] },
    waves: { density: 0.35, strokes: [{ path: "M-12 0q3-4 6 0t6 0t6 0t6 0", colour: "#d5ecf599", width: 1.6 }] },
    stones: {
      density: 0.14,
      strokes: [
        { path: "M-9 4l2-6 6-2 4 4-1 4zM5 6l1-3 4-1 2 4z", colour: "#00000038" },
        { path: "M-7-2l6-2 2 2-6 3z", colour: "#ffffff40" },
      ],
    },
    graves: {
      density: 0.35,
      strokes: [
        { path: "M-6 8V-4a6 6 0 0 1 12 0V8z", colour: "#8e8898" },
        { path: "M0-5v8M-3-2h6M-9 8H9", colour: "#2c2434", width: 1.5 },
      ],
    },
  }),
);

export function densityOf(scenery: string | null): number {
  return SCENERY.get(scenery ?? "")?.density ?? 0;
}

export function drawScenery(pen: CanvasRenderingContext2D, scenery: string, x: number, y: number, size: number): void {
  pen.save();
  pen.transform(size, 0, 0, size, x, y);
  for (const { path, colour, width } of SCENERY.get(scenery)?.strokes ?? []) {
    pen.fillStyle = pen.strokeStyle = colour;
    pen.lineWidth = width ?? 0;
    if (width) pen.stroke(new Path2D(path));
    else pen.fill(new Path2D(path));
  }
  pen.restore();
}
