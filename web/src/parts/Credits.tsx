import type { JSX } from "preact";

export function Credits(): JSX.Element {
  return (
    <p class="credits">
      Huntmaster is an unofficial fan tool. The games belong to their makers; please buy them. Icons by the artists of
      game-icons.net (CC BY 3.0). Fonts: Grenze and Alegreya Sans (OFL). <a href="licences.txt">Licences</a>
    </p>
  );
}
