// A piece as it is drawn, on the board or in a panel.

import type { JSX } from "preact";
import { Glyph } from "./Icon";
import { colourOf } from "./palette";
import { outline } from "./shapes";

export interface Look {
  icon: string | null;
  colour: string | null;
  shape: string | null;
}

const DARK = "#17110b";

export function Token({ look, name }: { look: Look; name: string }): JSX.Element {
  const { fill, on, face } = colourOf(look.colour);
  const path = outline(look.shape);
  const size = look.shape === "diamond" ? 27 : 33;
  return (
    <>
      <path d={path} transform="translate(0 3)" class="shadow" />
      <path d={path} fill={fill} stroke={on === DARK ? DARK : face} stroke-width="2.4" stroke-linejoin="round" />
      <Glyph name={look.icon} word={name} size={size} fill={on} />
    </>
  );
}

export function Emblem({ look, name }: { look: Look; name: string }): JSX.Element {
  return (
    <svg class="emblem" viewBox="-30 -30 60 62" aria-hidden="true">
      <Token look={look} name={name} />
    </svg>
  );
}

/** The outline that goes with a colour, so that the colour is never the only sign. */
export function ColourSign({ colour }: { colour: string | null }): JSX.Element {
  return (
    <svg class="sign" viewBox="-30 -30 60 60" aria-hidden="true">
      <path d={outline(colourOf(colour).sign)} />
    </svg>
  );
}
