// A contract's own cards, at the size of playing cards.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../art/Icon";
import { tint } from "../art/palette";
import { ColourSign } from "../art/Token";
import type { Face, Printout } from "../wire";
import { shrink } from "./fitting";

const PER_PAGE = 9;
const MOST_COPIES = 36;

function Cutout({ face, flavour }: { face: Face; flavour: string | null }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const card = element.current;
    if (card) shrink(card, 1, () => card.scrollHeight <= card.clientHeight);
  });
  const icons = [...new Set([face.icon, ...(face.halves[0]?.icons ?? [])])].filter(Boolean).slice(0, 2);
  return (
    <div class="cutout" ref={element} style={tint(face.colour)}>
      <h2>
        <ColourSign colour={face.colour} /> {face.name}
      </h2>
      <p class="picture">
        {icons.map((icon) => (
          <Icon key={icon} name={icon} />
        ))}
      </p>
      {face.halves.map(({ name, text }, nth) => (
        <p key={nth} class="half">
          {name && <small>{name}</small>}
          {text}
        </p>
      ))}
      {flavour && <p class="tale">{flavour}</p>}
    </div>
  );
}

/** The cards of each page. */
export function cutouts({ faces, wording }: Printout): JSX.Element[][] {
  const cards = wording.cards.flatMap(({ name, copies, flavour }, nth) => {
    const face = faces[nth];
    const copy = (number: number): JSX.Element[] =>
      face ? [<Cutout key={`${name} ${number}`} face={face} flavour={flavour} />] : [];
    return Array.from({ length: Math.min(Math.max(copies, 1), MOST_COPIES) }, (_, number) => copy(number)).flat();
  });
  return Array.from({ length: Math.ceil(cards.length / PER_PAGE) }, (_, nth) =>
    cards.slice(nth * PER_PAGE, (nth + 1) * PER_PAGE),
  );
}
