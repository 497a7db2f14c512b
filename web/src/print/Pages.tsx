// A printed contract, page by page. Each page fits both A4 and Letter.

import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { layOut } from "../board/layout";
import { classes } from "../parts/words";
import type { Printout } from "../wire";
import { type Block, cardBlocks, mapName, matBlock } from "./blocks";
import { Chart, Legend } from "./Chart";
import { cutouts } from "./Cutouts";
import { type Fit, fitOnOnePage, fitOnSeveral } from "./fitting";

const FONTS = [
  '500 1em "Alegreya Sans"',
  '800 1em "Alegreya Sans"',
  'italic 500 1em "Alegreya Sans"',
  "600 1em Grenze",
];

const COMFORTABLE = 0.85;

/** Text cannot be measured before that. */
const hasFonts = signal(false);

void Promise.allSettled(FONTS.map((font) => document.fonts.load(font, "Aā"))).then(() => {
  hasFonts.value = true;
});

function Leaf({ kind, children }: { kind: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="leaf-holder">
      <article class={`leaf ${kind}`}>{children}</article>
    </div>
  );
}

function place(blocks: Block[], fit: Fit): JSX.Element[][] {
  return fit.map((page) =>
    page.map(({ nth, scale }) => (
      <div key={nth} class="block" style={{ "--scale": scale }}>
        {blocks[nth]?.node}
      </div>
    )),
  );
}

function OwnBoard({ printout }: { printout: Printout }): JSX.Element {
  const { width, height } = layOut(printout.grid, printout.places).bounds;
  const name = mapName(printout.about.map ?? "");
  return (
    <Leaf kind="own-board">
      <div class={classes("block", width > height && "turned")}>
        <h2 class="rubric">{name}</h2>
        <Chart {...printout} title={name} />
        <Legend {...printout} />
      </div>
    </Leaf>
  );
}

export function Pages({ printout }: { printout: Printout }): JSX.Element {
  const gauge = useRef<HTMLDivElement>(null);
  const [laidOut, setLaidOut] = useState<{ printout: Printout; pages: JSX.Element[][] } | null>(null);
  const lists = useMemo((): [Block[], Block[], Block[]] => {
    const { onOnePage, onSeveral } = cardBlocks(printout);
    const mats = printout.wording.mats.map(matBlock);
    return [onOnePage, [...onSeveral, ...mats], mats];
  }, [printout]);
  const isMeasuring = hasFonts.value && laidOut?.printout !== printout;
  useLayoutEffect(() => {
    const [one, several, mats] = gauge.current?.querySelectorAll<HTMLElement>(".flow") ?? [];
    if (!one || !several || !mats) return;
    const single = fitOnOnePage(one, lists[0]);
    const compact = single && [...place(lists[0], single), ...place(lists[2], fitOnSeveral(mats, lists[2]))];
    const isSmall = (single?.[0]?.[0]?.scale ?? 0) < COMFORTABLE;
    const roomy =
      compact && (compact.length === 1 || !isSmall) ? null : place(lists[1], fitOnSeveral(several, lists[1]));
    // Small type is worth it only if it saves a page.
    const pages = roomy && (!compact || roomy.length <= compact.length) ? roomy : compact;
    setLaidOut({ printout, pages: pages ?? [] });
  }, [isMeasuring, printout]);
  const framed = (blocks: JSX.Element[], nth: number, count: number): JSX.Element => (
    <Leaf key={nth} kind="framed">
      <div class="flow">{blocks}</div>
      <footer>
        <span>Huntmaster, an unofficial fan tool{count > 1 && ` · page ${nth + 1} of ${count}`}</span>
        <span>Icons: game-icons.net, CC BY 3.0</span>
      </footer>
    </Leaf>
  );
  const unfitted = (blocks: Block[]): JSX.Element[] =>
    place(blocks, [blocks.map((_, nth) => ({ nth, scale: 1 }))]).flat();
  return (
    <div class="printout" aria-busy={!laidOut}>
      {laidOut?.pages.map((blocks, nth, all) => framed(blocks, nth, all.length))}
      {laidOut &&
        cutouts(laidOut.printout).map((cards, nth) => (
          <Leaf key={`cards ${nth}`} kind="cutouts">
            {cards}
          </Leaf>
        ))}
      {laidOut?.printout.about.map?.endsWith(".toml") && <OwnBoard printout={laidOut.printout} />}
      {isMeasuring && (
        <div class="gauge" ref={gauge} aria-hidden="true">
          {lists.map((blocks, nth) => framed(unfitted(blocks), nth, 1))}
        </div>
      )}
    </div>
  );
}
