// All that is known of one place, and pointing at it.

import type { JSX } from "preact";
import { Icon } from "../art/Icon";
import { Emblem } from "../art/Token";
import { placeName } from "../board/Places";
import { Button } from "../parts/Button";
import { Lines } from "../parts/Sections";
import { closeSheet, openSheet } from "../parts/Sheet";
import { capital, listed } from "../parts/words";
import type { Piece, Place } from "../wire";
import { hasTeamMates } from "./Chat";
import { badgeText } from "./Players";
import type { Sitting } from "./sitting";

function facts({ health, badges, hidden }: Piece): string {
  const healthLeft = health && `Health ${health.left}${health.full === null ? "" : ` of ${health.full}`}`;
  return [hidden && !hidden.path && "Last seen here", healthLeft, ...badges.map(badgeText)].filter(Boolean).join(" · ");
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
        {capital([place.terrain, place.region !== place.name && place.region].filter(Boolean).join(" in "))}
        {place.roads.length > 0 && ` · leads to ${listed(place.roads.map(String))}`}
      </p>
      {place.marks.map((mark) => (
        <p key={mark.name}>
          <Icon name={mark.icon} /> {badgeText(mark)}
        </p>
      ))}
      {scene?.pieces.map(
        (piece) =>
          piece.place === place.number && (
            <p key={piece.id} class="resident">
              <Emblem look={piece} name={piece.name} />
              <span>
                <b>{capital(piece.name)}</b> {facts(piece)}
              </span>
            </p>
          ),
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
