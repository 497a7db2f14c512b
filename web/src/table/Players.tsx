// The players: a plate for each, and all that is known of them.

import type { JSX } from "preact";
import { Icon } from "../art/Icon";
import { tint } from "../art/palette";
import { HEART } from "../art/shapes";
import { Emblem } from "../art/Token";
import { PileList, showCard, Term } from "../cards/Piles";
import { Button } from "../parts/Button";
import { levelOf } from "../parts/levels";
import { openSheet } from "../parts/Sheet";
import { capital, classes, seatName } from "../parts/words";
import type { Badge, HiddenMove, Player } from "../wire";
import type { Sitting } from "./sitting";

const MOST_HEARTS = 6;
const MOST_MOVES = 10;

type Counted = Pick<Badge, "name" | "value" | "of"> & { icon?: string | null };

function badgeText({ name, value, of }: Counted): string {
  return capital(name) + (value === null ? "" : ` ${value}`) + (of === null ? "" : ` of ${of}`);
}

/** Each badge with its icon and in words, which can be looked up. */
export function Badges({ sitting, badges }: { sitting: Sitting; badges: Counted[] }): JSX.Element {
  return (
    <>
      {badges.flatMap((badge, nth) => [
        nth > 0 && " · ",
        <Term key={badge.name} sitting={sitting} name={badge.name}>
          <Icon name={badge.icon} /> {badgeText(badge)}
        </Term>,
      ])}
    </>
  );
}

function Figure({ badge }: { badge: Badge }): JSX.Element {
  const { icon, value, of } = badge;
  const asHearts = icon === "hearts" && value !== null && of !== null && of <= MOST_HEARTS;
  return (
    <span class="figure" data-icon={icon} role="img" aria-label={badgeText(badge)} title={badgeText(badge)}>
      {asHearts ? (
        Array.from({ length: of }, (_, nth) => (
          <svg key={nth} class="icon" viewBox="-12 -12 24 24" aria-hidden="true">
            <path d={HEART} class={nth < value ? "heart" : "heart empty"} />
          </svg>
        ))
      ) : (
        <>
          {icon ? <Icon name={icon} /> : `${capital(badge.name)} `}
          {value}
          {of !== null && `/${of}`}
        </>
      )}
    </span>
  );
}

export function Numbers({ player }: { player: Player }): JSX.Element {
  return (
    <span class="numbers">
      {player.numbers.map((badge) => (
        <Figure key={badge.name} badge={badge} />
      ))}
    </span>
  );
}

/** The steps of a hidden walk, as cards that lie face up or face down. */
export function Moves({ moves }: { moves: HiddenMove[] }): JSX.Element {
  const words = `${moves.length} hidden ${moves.length === 1 ? "move" : "moves"}: ${moves.map((move) => move.exit ?? "unknown").join(", ")}`;
  return (
    <span class="moves" role="img" aria-label={words} title={words}>
      {moves.length > MOST_MOVES && `+${moves.length - MOST_MOVES}`}
      {moves.slice(-MOST_MOVES).map(({ exit, is_public }, nth) => (
        <i key={nth} class={classes(is_public && "public")}>
          {exit === null ? "?" : exit === "stay" ? "•" : capital(exit).slice(0, 1)}
        </i>
      ))}
    </span>
  );
}

function whoHas(sitting: Sitting, seat: string): string {
  const occupancy = sitting.occupancyOf(seat);
  if (!occupancy) return "";
  if (occupancy.bot) return `${levelOf(occupancy.bot) ?? capital(occupancy.bot)} bot`;
  if (occupancy.is_free) return "Free seat";
  const name = sitting.session.news.value?.seat === seat ? "You" : (occupancy.name ?? "");
  return occupancy.is_here ? name : `${name} (offline)`;
}

function Plate({ sitting, player }: { sitting: Sitting; player: Player }): JSX.Element {
  const [news, name] = [sitting.session.news.value, player.character ?? seatName(player.seat)];
  const isAwaited =
    !sitting.frame.value && news?.waiting_for.includes(player.seat) && sitting.playerIn(player.seat) === player;
  const hidden = sitting.scene.value?.pieces.find((piece) => piece.id === player.piece)?.hidden;
  return (
    <span class={classes("plate", isAwaited && "awaited")} style={tint(player.colour)}>
      <Emblem look={player} name={name} />
      <span class="who">
        <span>
          <b>{name}</b> <bdi>{whoHas(sitting, player.seat)}</bdi>
        </span>
        <Numbers player={player} />
      </span>
      <span class="state">
        {isAwaited && <span class="tag">{news?.seat === player.seat ? "Your move" : "To move"}</span>}
        {hidden && <Moves moves={hidden.moves} />}
      </span>
    </span>
  );
}

export function PlayerDetails({ sitting, seat }: { sitting: Sitting; seat?: string }): JSX.Element {
  const scene = sitting.scene.value;
  return (
    <div class="stack">
      {scene?.players.map(
        (player, nth) =>
          (!seat || player.seat === seat) && (
            <div key={nth} class="stack close">
              <Plate sitting={sitting} player={player} />
              <p>
                <Badges sitting={sitting} badges={player.numbers} />
              </p>
              <div class="row wrapped">
                {[player.character ?? [], player.upgrades].flat().map((name) => (
                  <Button key={name} onClick={() => showCard(sitting, name)}>
                    {name}
                  </Button>
                ))}
              </div>
              <PileList
                sitting={sitting}
                piles={scene.piles.filter((pile) => player.piles.some((own) => own.name === pile.name))}
              />
            </div>
          ),
      )}
    </div>
  );
}

export function Players({ sitting }: { sitting: Sitting }): JSX.Element {
  const players = sitting.scene.value?.players ?? [];
  return (
    <section class={classes("players", players.length > 3 && "crowded")} aria-label="The players">
      {players.map((player, nth) => (
        <button
          key={nth}
          type="button"
          class="bare"
          onClick={() => openSheet("Players", <PlayerDetails sitting={sitting} seat={player.seat} />)}
        >
          <Plate sitting={sitting} player={player} />
        </button>
      ))}
    </section>
  );
}
