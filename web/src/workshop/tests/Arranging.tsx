// Setting a position up: pieces to add, and each figure's numbers and cards.

import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { Button } from "../../parts/Button";
import { capital, listed } from "../../parts/words";
import type { Offers, StagedFigure } from "../../wire";

/** What the next tap on a place puts there. */
export interface InHand {
  name: string;
  /** With the blank `{place}`. */
  line: string;
  piece?: string;
  removal?: string | null;
}

interface Props {
  offers: Offers;
  inHand: Signal<InHand | null>;
  add: (line: string) => void;
}

function Figure({ figure, offers, add }: Omit<Props, "inHand"> & { figure: StagedFigure }): JSX.Element {
  const deal = ({ currentTarget }: { currentTarget: HTMLSelectElement }): void => {
    const card = currentTarget.value;
    currentTarget.value = "";
    if (figure.deal && card) add(figure.deal.replace("{card}", () => card));
  };
  return (
    <fieldset class="figure">
      <legend>{figure.name}</legend>
      {figure.numbers.map(({ name, value, line }) => (
        <label key={name} class="field">
          {capital(name)}
          <input
            type="number"
            min="0"
            value={value}
            onChange={(event) =>
              add(line.replace("{number}", `${Math.max(0, Math.round(Number(event.currentTarget.value)))}`))
            }
          />
        </label>
      ))}
      {figure.deal && (
        <select aria-label={`Give ${figure.name} a card`} onChange={deal}>
          <option value="">Give a card…</option>
          {offers.cards.map(({ label, line }) => (
            <option key={label} value={line}>
              {label}
            </option>
          ))}
        </select>
      )}
      {figure.hand.length > 0 && <small>Holds {listed(figure.hand)}.</small>}
    </fieldset>
  );
}

export function Arranging({ offers, inHand, add }: Props): JSX.Element {
  const held = inHand.value;
  const take = (it: InHand | null) => (): void => {
    inHand.value = it;
  };
  if (held) {
    return (
      <div class="row wrapped">
        <p role="status">Tap a place for {held.name}.</p>
        {held.removal && <Button onClick={() => add(held.removal ?? "")}>Take it off the board</Button>}
        <Button onClick={take(null)}>Leave it</Button>
      </div>
    );
  }
  return (
    <div class="stack close">
      <div class="row wrapped">
        <p>Drag pieces where you want them.</p>
        {offers.kinds.map(({ label, line }) => (
          <Button key={label} icon="plus" onClick={take({ name: `the new ${label}`, line })}>
            {capital(label)}
          </Button>
        ))}
      </div>
      {offers.figures.map(
        (figure) =>
          (figure.deal || figure.numbers[0]) && <Figure key={figure.name} figure={figure} offers={offers} add={add} />,
      )}
    </div>
  );
}
