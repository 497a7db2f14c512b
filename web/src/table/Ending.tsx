// After the end: the result, the replay and a rematch.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Emblem } from "../art/Token";
import { goTo, remember } from "../link/memory";
import { Button } from "../parts/Button";
import { toast } from "../parts/Toasts";
import { listed } from "../parts/words";
import type { Frame, Ending as Result } from "../wire";
import { Question } from "./Question";
import type { Sitting } from "./sitting";

const REPLAY_PACE = 450;

async function showPosition(sitting: Sitting, position: number): Promise<void> {
  const { replay } = await sitting.session.ask({ replay: Math.max(0, position) });
  if (replay) sitting.frame.value = replay;
}

function Replay({ sitting, frame: { position, first, last, scene } }: { sitting: Sitting; frame: Frame }): JSX.Element {
  const isPlaying = useSignal(false);
  useEffect(() => {
    if (position >= last) isPlaying.value = false;
    const timer = setTimeout(() => isPlaying.value && showPosition(sitting, position + 1), REPLAY_PACE);
    return () => clearTimeout(timer);
  }, [position, isPlaying.value]);
  const toggle = (): void => {
    isPlaying.value = !isPlaying.value;
  };
  const leave = (): void => {
    sitting.frame.value = null;
  };
  return (
    <>
      <Question title="Replay" detail={`${scene.status}. Every secret is shown.`}>
        {sitting.session.company.value?.rematch && <Rematch sitting={sitting} />}
        <Button onClick={leave}>Result</Button>
      </Question>
      <div class="afterwards">
        <input
          type="range"
          min={first}
          max={last}
          value={position}
          aria-label="Position"
          onChange={(event) => showPosition(sitting, event.currentTarget.valueAsNumber)}
        />
        <div class="row">
          <Button icon="previous" label="One move back" onClick={() => showPosition(sitting, position - 1)} />
          <Button kind="primary" icon={isPlaying.value ? "pause" : "play"} onClick={toggle}>
            {isPlaying.value ? "Pause" : "Play"}
          </Button>
          <Button icon="next" label="One move on" onClick={() => showPosition(sitting, position + 1)} />
        </div>
      </div>
    </>
  );
}

function Rematch({ sitting: { session, host } }: { sitting: Sitting }): JSX.Element {
  const join = async (): Promise<void> => {
    const hostKey = host ? (await host.ask({ rematch: {} })).key : undefined;
    // The host's other socket may be told of the new table before this one is.
    await session.ask({ command: "" });
    const key = session.company.value?.rematch;
    if (!key) return;
    remember({ key, host: hostKey });
    goTo(key);
  };
  const ask = async (): Promise<void> => {
    const reply = await session.ask({ chat: { text: "Shall we have a rematch?", is_for_team: false } });
    if (reply.ok) toast("You have asked in the chat. The host can open it.");
  };
  const isOpen = Boolean(session.company.value?.rematch);
  if (isOpen || host) {
    return (
      <Button kind="primary" icon="cycle" onClick={join}>
        {isOpen ? "Join the rematch" : "Rematch"}
      </Button>
    );
  }
  if (session.company.value?.you !== "player") return <p>The host can open a rematch.</p>;
  return (
    <Button icon="cycle" onClick={ask}>
      Ask for a rematch
    </Button>
  );
}

export function Ending({ sitting, result: { winners, reason } }: { sitting: Sitting; result: Result }): JSX.Element {
  if (sitting.frame.value) return <Replay sitting={sitting} frame={sitting.frame.value} />;
  const own = sitting.session.company.value?.own_seats ?? [];
  const lobby = sitting.host?.company.value?.links?.lobby;
  const characters = (seat: string): string[] =>
    sitting.scene.value?.players.flatMap((it) => (it.seat === seat && it.character) || []) ?? [];
  const all = winners.flatMap((seat) => (characters(seat).length > 1 ? characters(seat) : sitting.nameOf(seat)));
  const isOwnWin = own.length > 0 && own.every((seat) => winners.includes(seat));
  const title =
    winners.length === 0
      ? "Nobody wins"
      : isOwnWin
        ? "You win!"
        : `${listed(all)} ${all.length === 1 ? "wins" : "win"}`;
  return (
    <>
      <Question title={title} detail="The game is over" />
      <div class="afterwards result">
        <p>
          {sitting.scene.value?.players.map(
            (player, nth) => winners.includes(player.seat) && <Emblem key={nth} look={player} name={player.seat} />,
          )}{" "}
          {reason}
        </p>
        <div class="row">
          <Button icon="film-strip" onClick={() => showPosition(sitting, 0)}>
            Replay
          </Button>
          <Rematch sitting={sitting} />
          {lobby && <Button onClick={() => goTo(lobby)}>The lobby</Button>}
        </div>
      </div>
    </>
  );
}
