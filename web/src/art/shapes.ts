// Outlines, each about 48 units across and centred on the origin.

function star(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: 2 * points }, (_, nth) => {
    const [radius, angle] = [nth % 2 ? inner : outer, (nth * Math.PI) / points];
    return `${(radius * Math.sin(angle)).toFixed(1)} ${(-radius * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join("L")}Z`;
}

const DISC = "M0-23A23 23 0 0 1 0 23A23 23 0 0 1 0-23Z";

const OUTLINES = new Map([
  ["square", "M-21-15q0-6 6-6h30q6 0 6 6v30q0 6-6 6h-30q-6 0-6-6Z"],
  ["pool", "M-25-9q0-12 12-12h26q12 0 12 12v18q0 12-12 12h-26q-12 0-12-12Z"],
  ["diamond", "M0-29 29 0 0 29-29 0Z"],
  ["hexagon", "M-27 0-13.500-23h27L27 0 13.500 23h-27Z"],
  ["house", "M0-31 29-9h-5v32h-48V-9h-5Z"],
  ["shield", "M0-25c6 4 13 5 21 5V1c0 12-9 21-21 26C-12 22-21 13-21 1v-21c8 0 15-1 21-5Z"],
  ["triangle", "M0-24 26 21h-52Z"],
  ["star", star(12, 27, 21.5)],
]);

export const HEART = "M0 10C-7 5-11 1-11-4c0-7 9-8 11-2 2-6 11-5 11 2C11 1 7 5 0 10Z";

export function outline(shape: string | null | undefined): string {
  return OUTLINES.get(shape ?? "") ?? DISC;
}
