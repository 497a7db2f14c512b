// What pointing cannot say: one place's details, and the names of the regions.

import type { JSX } from "preact";
import { Button } from "../../parts/Button";
import { capital } from "../../parts/words";
import { namesIn, Objection, type Plot, type Survey } from "./survey";

/** Makes a change to a copy of the board, and writes it. */
export type Change = (change: (survey: Survey) => void) => void;

export function PlaceForm({ survey, place, change }: { survey: Survey; place: Plot; change: Change }): JSX.Element {
  const { ground, region, piece, marked } = survey.plan;
  const edit = (make: (it: Plot, copy: Survey) => void): void =>
    change((copy) => make(copy.place(place.number) as Plot, copy));
  const boxes = (key: string, names: string[]): JSX.Element => {
    const own = namesIn(place[key]);
    const toggle = (name: string): void =>
      edit((it, copy) => {
        if (own.length === 1 && own[0] === name) throw new Objection(`A place needs a ${key}.`);
        copy.setNames(it, key, own.includes(name) ? own.filter((other) => other !== name) : [...own, name]);
      });
    return (
      <fieldset class="row wrapped">
        <legend>{capital(key)}</legend>
        {names.map((name) => (
          <Button key={name} isPressed={own.includes(name)} onClick={() => toggle(name)}>
            {capital(name)}
          </Button>
        ))}
      </fieldset>
    );
  };
  const set = (key: string) => (event: { currentTarget: { value: string } }) => {
    const text = event.currentTarget.value.trim();
    edit((it, copy) => copy.setNames(it, key, text ? [text] : []));
  };
  return (
    <section class="stack close" aria-label={`Details of place ${place.number}`}>
      <div class="row wrapped">
        <h2>Place {place.number}</h2>
        {marked.map((key) => (
          <Button
            key={key}
            isPressed={survey.table[key] === place.number}
            onClick={() => change((copy) => Object.assign(copy.table, { [key]: place.number }))}
          >
            The {key}
          </Button>
        ))}
      </div>
      <div class="row">
        <input
          aria-label="Its name"
          placeholder="Its name, if it has one"
          defaultValue={place.name ?? ""}
          key={place.name}
          onChange={set("name")}
        />
        <select aria-label={`Its ${piece.key}`} value={namesIn(place[piece.key])[0] ?? ""} onChange={set(piece.key)}>
          <option value="">No {piece.key}</option>
          {piece.choices.map(({ name }) => (
            <option key={name} value={name}>
              {capital(name)}
            </option>
          ))}
        </select>
      </div>
      {boxes(
        ground.key,
        ground.choices.map((it) => it.name),
      )}
      {boxes(
        region.key,
        survey.regions.flatMap((it) => namesIn(it.name)),
      )}
      <fieldset class="row wrapped">
        <legend>Roads that lead only away from it</legend>
        {survey.roadsFrom(place).map(({ exit, to, isOneWay }) => (
          <Button
            key={exit}
            isPressed={isOneWay}
            onClick={() => edit((it, copy) => copy.toggleOneWay(it, copy.place(to.number) as Plot))}
          >
            {capital(exit)}, to {to.number}
          </Button>
        ))}
      </fieldset>
    </section>
  );
}

export function RegionsForm({ survey, change }: { survey: Survey; change: Change }): JSX.Element {
  const { key, list, note } = survey.plan.region;
  const add = (event: SubmitEvent & { currentTarget: HTMLFormElement }): void => {
    event.preventDefault();
    const name = String(new FormData(event.currentTarget).get("name")).trim();
    event.currentTarget.reset();
    change((copy) => copy.addRegion(name));
  };
  const typed = (make: (copy: Survey, text: string) => void) => (event: { currentTarget: { value: string } }) => {
    const text = event.currentTarget.value.trim();
    change((copy) => make(copy, text));
  };
  return (
    <details>
      <summary>The {list}</summary>
      <div class="stack close">
        {survey.regions.map((region, nth) => (
          <div key={JSON.stringify(region)} class="row">
            <input
              aria-label={`The name of ${key} ${nth + 1}`}
              defaultValue={String(region.name)}
              onChange={typed((copy, name) => copy.renameRegion(copy.regions[nth] ?? {}, name))}
            />
            {note}
            <input
              aria-label={`${region.name} ${note}`}
              defaultValue={String(region[note] ?? "")}
              onChange={typed((copy, text) => Object.assign(copy.regions[nth] ?? {}, { [note]: text }))}
            />
            <Button
              icon="close"
              label={`Remove ${region.name}`}
              onClick={() => change((copy) => copy.removeRegion(nth))}
            />
          </div>
        ))}
        <form class="row" onSubmit={add}>
          <input name="name" required aria-label={`A new ${key}`} placeholder={`A new ${key}`} />
          <button type="submit">Add</button>
        </form>
      </div>
    </details>
  );
}
