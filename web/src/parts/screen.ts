import { signal } from "@preact/signals";

/** As in `laptop.css`. */
const WIDE = matchMedia("(min-width: 960px) and (min-height: 560px)");

export const isWide = signal(WIDE.matches);

WIDE.addEventListener("change", () => {
  isWide.value = WIDE.matches;
});
