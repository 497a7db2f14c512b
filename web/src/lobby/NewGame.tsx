// Setting a game up: its card, its options, and who gets each seat.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Board, NO_HIGHLIGHTS } from "../board/Board";
import { goTo } from "../link/memory";
import type { Session } from "../link/session";
import { Button } from "../parts/Button";
import { LEVELS } from "../parts/levels";
import { Sections } from "../parts/Sections";
import { capital, seatName } from "../parts/words";
import type { About, Board as Cards, Choices, Description, Setting } from "../wire";
import { isAPack, removePack } from "./Packs";

const TAKERS = [["", "A person"], ...LEVELS.map(([kind, level]) => [kind, `A bot: ${level.toLowerCase()}`])];

const BOARDS: [Cards, string, string][] = [
  ["screens", "On screens", "Everything is dealt and refereed here."],
  ["companion", "On a real board, as a companion", "Only the map and its secrets are refereed. No card is entered."],
  ["table", "On a real board, with every draw entered", "Everything is refereed, and each draw and roll is asked for."],
];

type Values = Record<string, string>;

/** An empty value stands for the default, and is left out. */
export function withValue(values: Values, name: string, value: string): Values {
  return Object.fromEntries(Object.entries({ ...values, [name]: value }).filter(([, it]) => it !== ""));
}

export function Option({
  setting,
  value,
  onSet,
}: {
  setting: Setting;
  value: string;
  onSet: (value: string) => void;
}): JSX.Element {
  const set = (event: { currentTarget: { value: string } }): void => onSet(event.currentTarget.value);
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: both branches hold one.
    <label class="field">
      {seatName(setting.name.replaceAll("_", " "))}
      {setting.choices ? (
        <select value={value} onChange={set}>
          <option value="">{setting.default === null ? "Not set" : `${setting.default} (usual)`}</option>
          {setting.choices.map((choice) => choice !== setting.default && <option key={choice}>{choice}</option>)}
        </select>
      ) : (
        <input type="number" step="1" placeholder={setting.default ?? ""} value={value} onChange={set} />
      )}
      <small>{capital(setting.text)}</small>
    </label>
  );
}

export function NewGame({
  session,
  about,
  hasCompanion,
}: {
  session: Session;
  about: About;
  hasCompanion: boolean;
}): JSX.Element {
  const choices = useSignal<Choices>({
    contract: about.id,
    players: about.players.at(-1) ?? null,
    options: {},
    bots: {},
    board: "screens",
  });
  const [description, error, isOpening] = [
    useSignal<Description | null>(null),
    useSignal<string | null>(null),
    useSignal(false),
  ];
  const { players, options, bots, board } = choices.value;
  const change = (part: Partial<Choices>): void => {
    choices.value = { ...choices.value, ...part };
  };
  useEffect(() => {
    void session.connection.send({ describe: choices.value }).then((reply) => {
      description.value = reply.description ?? description.value;
      error.value = reply.error ?? null;
    });
  }, [players, options, board]);
  const seats = description.value?.seats.filter((seat) => !seat.is_scripted && board !== "companion") ?? [];
  const open = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    isOpening.value = true;
    const ofSeats = Object.entries(bots).filter(([name]) => seats.some((seat) => seat.name === name));
    const { key } = await session.ask({ open: { ...choices.value, bots: Object.fromEntries(ofSeats) } });
    isOpening.value = false;
    if (key) goTo(key);
  };
  const scene = description.value?.scene;
  return (
    <div class="new-game">
      <form class="stack" onSubmit={open}>
        {about.players.length > 1 && (
          <label class="field">
            Players
            <select value={players ?? ""} onChange={(event) => change({ players: Number(event.currentTarget.value) })}>
              {about.players.map((count) => (
                <option key={count}>{count}</option>
              ))}
            </select>
          </label>
        )}
        <label class="field">
          Where you play
          <select value={board} onChange={(event) => change({ board: event.currentTarget.value as Cards })}>
            {BOARDS.map(
              ([value, words]) =>
                (value !== "companion" || hasCompanion) && (
                  <option key={value} value={value}>
                    {words}
                  </option>
                ),
            )}
          </select>
          <small>{BOARDS.find(([value]) => value === board)?.[2]}</small>
        </label>
        {seats.map(({ name }) => (
          <label key={name} class="field inline">
            {seatName(name)}
            <select
              value={bots[name] ?? ""}
              onChange={(event) => change({ bots: withValue(bots, name, event.currentTarget.value) })}
            >
              {TAKERS.map(([value, words]) => (
                <option key={value} value={value}>
                  {words}
                </option>
              ))}
            </select>
          </label>
        ))}
        {Boolean(description.value?.options.length) && (
          <details>
            <summary>Options</summary>
            <div class="stack">
              {description.value?.options.map((setting) => (
                <Option
                  key={setting.name}
                  setting={setting}
                  value={options[setting.name] ?? ""}
                  onSet={(value) => change({ options: withValue(options, setting.name, value) })}
                />
              ))}
            </div>
          </details>
        )}
        {error.value && (
          <pre class="notice" role="alert">
            {error.value}
          </pre>
        )}
        <button type="submit" class="primary" disabled={!description.value || error.value !== null || isOpening.value}>
          Open the table
        </button>
        {isAPack(about) && <Button onClick={() => removePack(session, about)}>Remove this pack</Button>}
        {scene && scene.places.length > 0 && (
          <div class="glimpse" inert>
            <Board scene={scene} highlights={NO_HIGHLIGHTS} onTap={() => {}} />
          </div>
        )}
      </form>
      <div>
        <Sections sections={description.value?.card.filter((section) => section.title !== "Options") ?? []} />
        {about.author && <p class="credits">By {about.author}</p>}
      </div>
    </div>
  );
}
