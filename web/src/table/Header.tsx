// The top of the table: whose screen it is, the round, and the tools.

import type { JSX } from "preact";
import { Icon } from "../art/Icon";
import { Emblem } from "../art/Token";
import { showGuide } from "../guide/Guide";
import { Button } from "../parts/Button";
import { openSheet } from "../parts/Sheet";
import { seatName } from "../parts/words";
import type { Scene } from "../wire";
import { unreadChat } from "./Chat";
import { askForAHint, undo } from "./choosing";
import { Menu, show, showContract } from "./Menu";
import { Numbers } from "./Players";
import type { Sitting } from "./sitting";

const LONGEST_TRACK = 5;

function Rounds({ scene: { round, calendar, status } }: { scene: Scene }): JSX.Element {
  const { name, last, icon } = calendar;
  if (round === 0 && last === null) return <p class="rounds" />;
  const hasTrack = last !== null && last <= LONGEST_TRACK && round > 0;
  const rounds = hasTrack ? Array.from({ length: last }, (_, nth) => nth + 1) : [round];
  return (
    <p class="rounds" title={status}>
      {rounds.map((it) =>
        it === round ? (
          <b key={it}>
            <Icon name={round > 0 ? icon : null} /> {round === 0 ? "Setup" : `${name} ${round}`}
            {last !== null && round > 0 && <span class={hasTrack ? "unseen" : ""}> of {last}</span>}
          </b>
        ) : (
          <span key={it} aria-hidden="true">
            {it}
          </span>
        ),
      )}
    </p>
  );
}

export function Header({ sitting }: { sitting: Sitting }): JSX.Element {
  const [scene, company] = [sitting.scene.value, sitting.session.company.value];
  const me = company?.you === "player" ? sitting.me.value : null;
  const name = me && (me.character ?? seatName(me.seat));
  return (
    <header class="top">
      <p class="brand">Huntmaster</p>
      <h1 class={me ? "beside-me" : ""}>{scene?.title ?? "Huntmaster"}</h1>
      {me && name && (
        <p class="me">
          <Emblem look={me} name={name} />
          <span>
            <b>{name}</b>
            <Numbers player={me} />
          </span>
        </p>
      )}
      {company?.is_refereed && <span class="tag">{company.you === "referee" ? "Referee" : "A referee sees all"}</span>}
      {scene && <Rounds scene={scene} />}
      <Button kind="bare help" icon="help" label="How to play" onClick={() => showGuide(sitting.session.guide.value)} />
      <Button kind="bare" icon="menu" label="Menu" onClick={() => openSheet("Menu", <Menu sitting={sitting} />)} />
    </header>
  );
}

export function Tools({ sitting }: { sitting: Sitting }): JSX.Element {
  const { session } = sitting;
  const [you, unread] = [session.company.value?.you, unreadChat(sitting)];
  const hasCards = !session.company.value?.is_companion;
  const plays = (you === "player" || you === "referee") && !session.news.value?.result;
  return (
    <nav class="tools" aria-label="Tools">
      <Button kind="bare" icon="scroll-unfurled" onClick={() => showContract(sitting)}>
        Contract
      </Button>
      <Button kind="bare on-phones" icon="help" onClick={() => showGuide(session.guide.value)}>
        Guide
      </Button>
      <Button kind="bare on-phones" icon="meeple-group" onClick={() => show.players(sitting)}>
        Players
      </Button>
      {hasCards && (
        <Button kind="bare" icon="poker-hand" onClick={() => show.cards(sitting)}>
          Cards
        </Button>
      )}
      <Button kind="bare on-phones" icon="chat-bubble" onClick={() => show.chat(sitting)}>
        Chat{unread > 0 && <span class="count">{unread}</span>}
      </Button>
      {you === "referee" && (
        <Button kind="bare" icon="gavel" onClick={() => show.overrides(sitting)}>
          Overrule
        </Button>
      )}
      {plays && hasCards && (
        <Button kind="bare" icon="light-bulb" onClick={() => askForAHint(sitting)}>
          Hint
        </Button>
      )}
      {plays && (
        <Button kind="bare" icon="back" onClick={() => undo(session)}>
          Undo
        </Button>
      )}
    </nav>
  );
}
