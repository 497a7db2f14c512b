// The board as a table shows it: with the open prompt's targets, and what a game's own command shades.

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Board, type Highlights, NO_HIGHLIGHTS } from "../board/Board";
import { Closeup } from "../cards/Piles";
import { isWide } from "../parts/screen";
import type { Offer, Scene } from "../wire";
import { type Decision, markedId, placeOf, plainLabel } from "./choosing";
import { lensOf } from "./Menu";
import { tapOneOf } from "./Options";
import { showPlace } from "./PlaceDetails";
import { Moves } from "./Players";
import type { Sitting } from "./sitting";

const BEACON_TIME = 5_000;

function useLens(sitting: Sitting): void {
  const { session, report } = sitting;
  const lens = session.news.value?.result ? null : lensOf(sitting);
  useEffect(() => {
    let isWanted = true;
    const take = (found: typeof report.value): void => {
      if (isWanted) report.value = found;
    };
    if (lens) void session.connection.send({ command: lens }).then((reply) => take(reply.report ?? null));
    else take(null);
    return () => {
      isWanted = false;
    };
  }, [lens, session.log.value, session.scene.value?.pieces]);
}

/** Where the path that is being laid begins, and then its steps. */
function laidPath({ steps, walker }: Decision): number[] {
  if (!walker?.hidden?.path) return [];
  return [walker.hidden.last_seen, ...walker.hidden.path].slice(-steps.length - 1);
}

/** The piece whose turn it is, one's own, or else where something last happened. */
function focusOf(sitting: Sitting, scene: Scene): number[] {
  const isPreviewing = Boolean(sitting.session.news.value?.preview.length);
  const active = scene.players.find((player) => player.is_active && !isPreviewing);
  const piece = scene.pieces.find((it) => it.id === (active ?? sitting.me.value)?.piece);
  const named = sitting.log.value.at(-1)?.parts.findLast((part) => part.place)?.place;
  return [piece?.place ?? named ?? []].flat();
}

function Key({ sitting, scene }: { sitting: Sitting; scene: Scene }): JSX.Element {
  const report = sitting.report.value;
  const line = report?.places.length ? report.lines[0] : undefined;
  return (
    <div class="key">
      {scene.calendar.last === null && scene.round > 0 && <p>{scene.status}</p>}
      {scene.pieces.map(
        ({ id, name, hidden }) =>
          hidden && (
            <p key={id} class="on-phones">
              {name} <Moves moves={hidden.moves} />
            </p>
          ),
      )}
      {line && (
        <p>
          <i class="fog" /> {line.lead} {line.text}
        </p>
      )}
    </div>
  );
}

export function Field({
  sitting,
  scene,
  decision,
}: {
  sitting: Sitting;
  scene: Scene;
  decision: Decision;
}): JSX.Element {
  const { beacon } = sitting.session;
  useLens(sitting);
  useEffect(() => {
    const timer = setTimeout(() => {
      beacon.value = null;
    }, BEACON_TIME);
    return () => clearTimeout(timer);
  }, [beacon.value]);

  const offers = decision.menu?.options.filter((offer) => !offer.card && placeOf(sitting, offer) !== null) ?? [];
  const offersAt = (place: number): Offer[] => offers.filter((offer) => placeOf(sitting, offer) === place);
  const places = offers.flatMap((offer) => placeOf(sitting, offer) ?? []);
  const marked = offers.find((offer) => offer.id === markedId(sitting, decision));
  const highlights: Highlights = {
    ...NO_HIGHLIGHTS,
    targets: new Map(
      places.map((place) => [
        place,
        offersAt(place)
          .map((offer) => plainLabel(offer.label))
          .join(", or "),
      ]),
    ),
    targetPieces: new Set(offers.flatMap((offer) => offer.piece ?? [])),
    chosen: marked ? placeOf(sitting, marked) : null,
    shaded: new Set(decision.walker ? [] : sitting.report.value?.places),
    laid: laidPath(decision),
    ownPiece: sitting.session.news.value?.seat ? (sitting.me.value?.piece ?? null) : null,
    focus: focusOf(sitting, scene),
    beacon: beacon.value,
  };
  const tapPlace = (place: number): void =>
    places.includes(place) ? tapOneOf(sitting, decision, offersAt(place)) : showPlace(sitting, place);
  return (
    <Board scene={scene} highlights={highlights} onTap={tapPlace}>
      {(places.length === 0 || isWide.value) && !decision.walker && <Key sitting={sitting} scene={scene} />}
      {decision.chosen && places.length === 0 && <Closeup sitting={sitting} offer={decision.chosen} />}
    </Board>
  );
}
