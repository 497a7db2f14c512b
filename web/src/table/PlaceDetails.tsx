// All that is known of one place, and pointing at it.

import type { JSX } from "preact";
import { Emblem } from "../art/Token";
import { placeName } from "../board/Places";
import { Term } from "../cards/Piles";
import { Button } from "../parts/Button";
import { Lines } from "../parts/Sections";
import { closeSheet, openSheet } from "../parts/Sheet";
import { capital, listed } from "../parts/words";
import type { Piece, Place } from "../wire";
import { hasTeamMates } from "./Chat";
import { Badges } from "./Players";
import type { Sitting } from "./sitting";

function Resident({ sitting, piece }: { sitting: Sitting; piece: Piece }): JSX.Element {
  const { name, health, badges, hidden } = piece;
  const healthLeft = health && { name: "health", value: health.left, of: health.full };
  return (
    <p class="resident">
      <Emblem look={piece} name={name} />
      <span>
        <b>
          <Term sitting={sitting} name={name} />
        </b>{" "}
        {hidden && !hidden.path && "Last seen here "}
        <Badges sitting={sitting} badges={[healthLeft ?? [], badges].flat()} />
      </span>
    </p>
  );
}

function PlaceDetails({ sitting, place }: { sitting: Sitting; place: Place }): JSX.Element {
  const scene = sitting.scene.value;
  const barred = scene?.barred.filter((it) => it.place === place.number) ?? [];
  const point = (): void => {
    closeSheet();
    void sitting.session.ask({ point: place.number });
  };
  return (
    <div class="stack">
      <p>
        {place.terrain && <Term sitting={sitting} name={place.terrain} />}
        {place.region &&
          place.region !== place.name && [
            place.terrain && " in ",
            <Term key="region" sitting={sitting} name={place.region} />,
          ]}
        {place.roads.length > 0 && ` · leads to ${listed(place.roads.map(String))}`}
      </p>
      {place.marks.length > 0 && (
        <p>
          <Badges sitting={sitting} badges={place.marks} />
        </p>
      )}
      {scene?.pieces.map(
        (piece) => piece.place === place.number && <Resident key={piece.id} sitting={sitting} piece={piece} />,
      )}
      <Lines
        lines={barred.map(({ what, reason }) => ({
          lead: `${capital(what)}:`,
          text: reason,
          colour: null,
          brief: null,
        }))}
      />
      {hasTeamMates(sitting) && (
        <Button icon="pointing" onClick={point}>
          Point at it for your team
        </Button>
      )}
    </div>
  );
}

export function showPlace(sitting: Sitting, number: number): void {
  const place = sitting.scene.value?.places.find((it) => it.number === number);
  if (place) openSheet(placeName(place), <PlaceDetails sitting={sitting} place={place} />);
}

/** The way to a place for those who cannot tap it, or whose tap would choose it. */
export function PlaceList({ sitting }: { sitting: Sitting }): JSX.Element {
  return (
    <div class="row wrapped">
      {sitting.scene.value?.places.map((place) => (
        <Button key={place.number} icon={place.icon} onClick={() => showPlace(sitting, place.number)}>
          {placeName(place)}
        </Button>
      ))}
    </div>
  );
}
