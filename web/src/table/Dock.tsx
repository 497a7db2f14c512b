// The part of the screen where a player is asked, or told who is.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Icon } from "../art/Icon";
import { Markets } from "../cards/Piles";
import { goTo, recall } from "../link/memory";
import { Button } from "../parts/Button";
import { capital, classes, listed } from "../parts/words";
import type { News, TakeBack } from "../wire";
import { type Decision, plainLabel } from "./choosing";
import { Ending } from "./Ending";
import { Buttons, Hand, listOptions, needsTiles, noteOn } from "./Options";
import { Moves } from "./Players";
import { Question } from "./Question";
import type { Sitting } from "./sitting";

interface Props {
  sitting: Sitting;
  news: News;
  decision: Decision;
}

function Countdown({ deadline }: { deadline: number }): JSX.Element {
  const now = useSignal(Date.now());
  useEffect(() => {
    const timer = setInterval(() => {
      now.value = Date.now();
    }, 250);
    return () => clearInterval(timer);
  }, []);
  const left = Math.max(0, Math.ceil((deadline - now.value) / 1000));
  return (
    <span class={classes("countdown", left <= 10 && "urgent")} role="timer">
      <Icon name="hourglass" /> {Math.floor(left / 60)}:{String(left % 60).padStart(2, "0")}
    </span>
  );
}

function awaited(sitting: Sitting, news: News): string {
  const isAway = (seat: string): boolean => {
    const occupancy = sitting.occupancyOf(seat);
    return occupancy !== undefined && !occupancy.is_here && !occupancy.bot && !occupancy.is_free;
  };
  return listed(news.waiting_for.map((seat) => sitting.nameOf(seat) + (isAway(seat) ? ", who is offline" : "")));
}

function Asking({ sitting, news, decision }: Props): JSX.Element {
  const { session } = sitting;
  const { menu, chosen, walker } = decision;
  const deadline = session.deadline.value;
  const text = capital(menu?.prompt.text.replace(`${sitting.me.value?.character}: `, "") ?? "");
  const hasPlaces = menu?.options.some((offer) => offer.place !== null);
  const hasCards = menu?.options.some((offer) => offer.card);
  const advice = hasCards ? "Tap a card" : hasPlaces ? "Tap a glowing place" : "";
  const held = news.held && `Your choice is kept. You can change it while we wait for ${awaited(sitting, news)}.`;
  const title = chosen
    ? walker
      ? "Take this path?"
      : `${chosen.card ? (noteOn(chosen) ?? chosen.card) : plainLabel(chosen.label)}?`
    : text;
  const isOwn = session.company.value?.own_seats.length === 1;
  const detail = session.isPending.value
    ? "Sending…"
    : chosen
      ? text
      : held || (isOwn ? advice : `For ${sitting.nameOf(menu?.prompt.seat ?? "")}`);
  return (
    <Question title={title} detail={detail}>
      {deadline !== null && <Countdown deadline={deadline} />}
      {news.preview.length > 0 && <Button icon="back" label="Back" onClick={() => session.act({ command: "undo" })} />}
      {chosen ? (
        <Button kind="primary confirm" icon="tick" onClick={() => session.act({ confirm: {} })}>
          Confirm
        </Button>
      ) : (
        menu && (
          <Button
            kind="list"
            icon="list"
            label="All options"
            onClick={() => listOptions(sitting, menu.options, menu.barred)}
          />
        )
      )}
    </Question>
  );
}

function Waiting({ sitting, news }: Props): JSX.Element {
  const { wait } = news;
  if (wait?.for === "cover") {
    const cover = (): void => {
      sitting.isCovered.value = true;
    };
    return (
      <Question title={`${sitting.seatTitle(wait.name)} is next`}>
        <Button kind="primary pass" onClick={cover}>
          Pass the device
        </Button>
      </Question>
    );
  }
  if (wait?.for === "pause") {
    const { host } = sitting;
    return (
      <Question title="The game is paused" detail={`Next comes ${wait.name}.`}>
        {host && <Button onClick={() => host.act({ command: "step" })}>Step</Button>}
        {host && <Button onClick={() => host.act({ command: "go" })}>Go on</Button>}
      </Question>
    );
  }
  const own = recall().tables.find((table) => table.host === sitting.session.key && table.you === "player");
  return (
    <Question title={`Waiting for ${awaited(sitting, news)}`} detail={sitting.scene.value?.status}>
      {own && <Button onClick={() => goTo(own.key)}>Back to your seat</Button>}
    </Question>
  );
}

function TakingBack({ sitting, takeBack }: { sitting: Sitting; takeBack: TakeBack }): JSX.Element {
  const { session } = sitting;
  const own = session.company.value?.own_seats ?? [];
  const mustAnswer = takeBack.waiting_for.some((seat) => own.includes(seat));
  const others = listed(takeBack.waiting_for.map((seat) => sitting.nameOf(seat)));
  return (
    <div class="banner" role="alert">
      <p>
        {sitting.nameOf(takeBack.by)} asks to take back a move. {!mustAnswer && `Waiting for ${others} to agree.`}
      </p>
      {(mustAnswer || own.includes(takeBack.by)) && (
        <Button onClick={() => session.act({ agree: false })}>{mustAnswer ? "Refuse" : "Withdraw"}</Button>
      )}
      {mustAnswer && (
        <Button kind="primary" onClick={() => session.act({ agree: true })}>
          Agree
        </Button>
      )}
    </div>
  );
}

function Path({ decision: { walker, steps } }: { decision: Decision }): JSX.Element | null {
  if (!walker?.hidden) return null;
  const { moves } = walker.hidden;
  const earlier = Math.max(0, moves.length - steps.length);
  return (
    <div class="path">
      {earlier > 0 && (
        <div>
          <h3>Earlier moves</h3>
          <Moves moves={moves.slice(0, earlier)} />
        </div>
      )}
      <div>
        <h3>The others see only how many</h3>
        <ol>
          {steps.map((step, nth) => (
            <li key={nth}>
              <b>{capital(moves[earlier + nth]?.exit ?? "")}</b> to {step.place}
            </li>
          ))}
        </ol>
      </div>
    </div>
  );
}

export function Dock(props: Props): JSX.Element {
  const { sitting, news, decision } = props;
  const { menu, chosen, walker } = decision;
  const asTiles = needsTiles(sitting, decision);
  const isAsked = menu !== null || chosen !== null;
  return (
    <section
      class={classes("dock", isAsked && !news.held && "asked")}
      aria-label="Your move"
      aria-busy={sitting.session.isPending.value}
      data-token={news.token}
    >
      {news.take_back && <TakingBack sitting={sitting} takeBack={news.take_back} />}
      {news.result ? (
        <Ending sitting={sitting} result={news.result} />
      ) : (
        <>
          {isAsked ? <Asking {...props} /> : <Waiting {...props} />}
          <Markets sitting={sitting} />
          {walker ? <Path decision={decision} /> : !asTiles && <Hand sitting={sitting} decision={decision} />}
          <Buttons sitting={sitting} decision={decision} asTiles={asTiles} />
        </>
      )}
    </section>
  );
}
