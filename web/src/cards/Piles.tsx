// Cards away from the hand: one in full, the markets, and every pile.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { tint } from "../art/palette";
import { ColourSign } from "../art/Token";
import { Linked, mentionsIn } from "../guide/Linked";
import { Button } from "../parts/Button";
import { Lines } from "../parts/Sections";
import { openSheet } from "../parts/Sheet";
import { capital } from "../parts/words";
import type { Sitting } from "../table/sitting";
import type { Line, Offer, Pile, PileCards, Section } from "../wire";
import { Card } from "./Card";

/** What the game says of a name: undefined until that is known, and null if it has no such entry. */
function useEntry({ session }: Sitting, name: string | null): Section | null | undefined {
  const [found, setFound] = useState<{ name: string; entry: Section | null }>();
  useEffect(() => {
    if (!name) return;
    void session.connection.send({ command: `card ${name.toLowerCase()}` }).then(({ card }) => {
      setFound({ name, entry: card ?? null });
    });
  }, [name]);
  return found?.name === name ? found?.entry : undefined;
}

/** The card or the character that waits to be confirmed, in full. */
export function Closeup({ sitting, offer }: { sitting: Sitting; offer: Offer }): JSX.Element | null {
  const entry = useEntry(sitting, offer.card ? null : offer.brief);
  if (offer.card) {
    return (
      <div class="closeup" aria-hidden="true">
        <Card face={sitting.faceOf(offer.card)} half={sitting.me.value?.half} />
      </div>
    );
  }
  // A near match comes back under another title, and is not worth covering the board for.
  if (entry?.title !== offer.brief) return null;
  return (
    <section class="closeup paper sections" aria-label={entry.title} tabindex={0}>
      <Lines lines={entry.lines} />
    </section>
  );
}

/** Lines in which the guide's terms can be looked up. */
export function LinkedLines({ sitting, lines }: { sitting: Sitting; lines: Line[] }): JSX.Element {
  const guide = sitting.session.guide.value;
  const linked = (text: string): JSX.Element => (
    <Linked guide={guide} text={text} onTerm={(term) => showCard(sitting, term)} />
  );
  return <Lines lines={lines} words={linked} />;
}

function Entry({ sitting, name, reason }: { sitting: Sitting; name: string; reason?: string }): JSX.Element {
  const face = sitting.session.faces.get(name);
  const entry = useEntry(sitting, face ? null : name);
  const guide = sitting.session.guide.value;
  const terms = mentionsIn(guide, [face?.colour, ...(face?.halves.map((half) => half.text) ?? [])].join(" "));
  return (
    <>
      {reason && <p class="notice">Not now: {reason}.</p>}
      {face && (
        <div class="in-full">
          <Card face={face} half={sitting.me.value?.half} />
        </div>
      )}
      {terms.length > 0 && (
        <div class="row wrapped">
          {terms.map(({ term }) => (
            <Button key={term.name} icon={term.icon} onClick={() => showCard(sitting, term.name)}>
              {term.name}
            </Button>
          ))}
        </div>
      )}
      {entry && (
        <div class="paper sections">
          <div>
            <LinkedLines sitting={sitting} lines={entry.lines} />
          </div>
        </div>
      )}
      {entry === null && <p>The game says no more about it.</p>}
    </>
  );
}

export function showCard(sitting: Sitting, name: string, reason?: string): void {
  openSheet(capital(name), <Entry sitting={sitting} name={name} reason={reason?.replace(/\.$/, "")} />);
}

/** A name that opens what the game says of it. */
export function Term({
  sitting,
  name,
  children,
}: {
  sitting: Sitting;
  name: string;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <button type="button" class="word term" onClick={() => showCard(sitting, name)}>
      {children ?? capital(name)}
    </button>
  );
}

function marksOf({ values }: PileCards): string {
  const marks = Object.entries(values ?? {}).filter(([, value]) => value !== false && typeof value !== "object");
  return marks.map(([name, value]) => (value === true ? name : `${name} ${value}`)).join(", ");
}

/** A pile's cards in small, each with its text if there is room. */
export function Slips({ sitting, cards }: { sitting: Sitting; cards: PileCards[] }): JSX.Element {
  return (
    <div class="slips">
      {cards.map((card, nth) => {
        const { name, back, count } = card;
        if (name === null) {
          return (
            <span key={nth} class="slip back">
              {count} face down ({back})
            </span>
          );
        }
        const face = sitting.faceOf(name);
        const half = face.halves.find((it) => it.name === sitting.me.value?.half) ?? face.halves[0];
        return (
          <button
            key={nth}
            type="button"
            class="slip"
            style={tint(face.colour)}
            onClick={() => showCard(sitting, name)}
          >
            <b>
              <ColourSign colour={face.colour} /> {name}
              {count > 1 && ` ×${count}`}
            </b>
            <span>
              {half?.text} {marksOf(card) && <i>({marksOf(card)})</i>}
            </span>
          </button>
        );
      })}
    </div>
  );
}

export function Markets({ sitting }: { sitting: Sitting }): JSX.Element {
  const markets = (sitting.scene.value?.markets ?? []).map(({ title, piles }) => ({
    title,
    cards: piles.flatMap((pile) => sitting.cardsIn(pile)),
  }));
  return (
    <div class="markets">
      {markets.map(
        ({ title, cards }) =>
          cards.length > 0 && (
            <div key={title}>
              <h3>{title}</h3>
              <Slips sitting={sitting} cards={cards} />
            </div>
          ),
      )}
    </div>
  );
}

export function PileList({ sitting, piles }: { sitting: Sitting; piles: Pile[] }): JSX.Element {
  return (
    <>
      {piles.map(
        ({ name, cards }) =>
          cards.length > 0 && (
            <details key={name}>
              <summary>
                {capital(name)} ({cards.reduce((sum, card) => sum + card.count, 0)})
              </summary>
              <Slips sitting={sitting} cards={cards} />
            </details>
          ),
      )}
    </>
  );
}

export function AllCards({ sitting }: { sitting: Sitting }): JSX.Element {
  const [scene, hand] = [sitting.scene.value, sitting.hand.value];
  const elsewhere = scene?.piles.filter((pile) => !scene.markets.some((market) => market.piles.includes(pile.name)));
  return (
    <>
      {hand.length > 0 && <h3>Your hand</h3>}
      <div class="spread">
        {hand.map(({ name, count }) => (
          <Card key={name} face={sitting.faceOf(name)} half={sitting.me.value?.half} count={count} />
        ))}
      </div>
      <Markets sitting={sitting} />
      <h3>All piles</h3>
      <PileList sitting={sitting} piles={elsewhere ?? []} />
    </>
  );
}
