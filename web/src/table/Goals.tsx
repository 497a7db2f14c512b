// What each side plays for, and how far it is.

import type { JSX } from "preact";
import { Icon } from "../art/Icon";
import { tint } from "../art/palette";
import { Emblem } from "../art/Token";
import { openSheet } from "../parts/Sheet";
import { capital, classes } from "../parts/words";
import type { MeasuredGoal, Scene } from "../wire";
import type { Sitting } from "./sitting";

function Goal({ goal, hasBegun }: { goal: MeasuredGoal; hasBegun: boolean }): JSX.Element {
  const occasion = goal.prize.replace(/ \(.*/s, "");
  const share = goal.need && !goal.is_limit ? Math.min(1, goal.have / goal.need) : 0;
  return (
    <span class={classes("goal", goal.prize === "win" && "decisive")}>
      <span class="progress">
        {goal.met && hasBegun && (
          <span class="met">
            <Icon name="tick" /> <span>{goal.is_limit ? "so far" : "met"}</span>
          </span>
        )}{" "}
        {goal.prize === "win" ? `To win: ${goal.progress}` : `${capital(occasion)}: ${goal.progress}`}
      </span>
      {goal.prize !== "win" && <small>{capital(goal.prize.slice(occasion.length).replace(/^ \(|\)$/g, ""))}</small>}
      {goal.need !== null && goal.need > 1 && <span class="bar" style={{ "--share": share }} />}
    </span>
  );
}

/** The contract's counters, and what happens if nobody wins in time. */
function footnotes(scene: Scene | null): string[] {
  return [...(scene?.counters.map(({ lead, text }) => `${lead} ${text}`) ?? []), scene?.calendar.outcome ?? []].flat();
}

function Sides({ sitting }: { sitting: Sitting }): JSX.Element {
  const scene = sitting.scene.value;
  const goals = scene?.goals ?? [];
  const sideOf = (goal: MeasuredGoal): string => goal.team ?? goal.side;
  const sides = [...new Set(goals.map(sideOf))];
  // A phone has room for two sides, and the viewer's must be one of them.
  const own = sides.indexOf(sitting.me.value?.team ?? "");
  if (own > 1) sides.unshift(...sides.splice(own, 1));
  return (
    <>
      {sides.map((side) => {
        const own = goals.filter((goal) => sideOf(goal) === side);
        const [first, player] = [own[0], scene?.players.find((it) => it.team === side)];
        return (
          <span key={side} class="side" style={tint(player?.colour)}>
            <span class="name">
              {player && <Emblem look={{ ...player, icon: first?.icon ?? player.icon }} name={side} />}
              <b>{first?.side}</b>
              {first && first.need !== 1 && <em>{first.need === null ? first.have : `${first.have}/${first.need}`}</em>}
            </span>
            {own.map((goal, nth) => (
              <Goal key={nth} goal={goal} hasBegun={scene?.round !== 0} />
            ))}
          </span>
        );
      })}
    </>
  );
}

export function AllGoals({ sitting }: { sitting: Sitting }): JSX.Element {
  return (
    <div class="stack">
      <Sides sitting={sitting} />
      {footnotes(sitting.scene.value).map((note) => (
        <p key={note}>{note}</p>
      ))}
    </div>
  );
}

export function Goals({ sitting }: { sitting: Sitting }): JSX.Element {
  const notes = footnotes(sitting.scene.value);
  return (
    <section class="goals" aria-label="Goals">
      <button type="button" class="bare" onClick={() => openSheet("Goals", <AllGoals sitting={sitting} />)}>
        <span class="unseen">Goals</span>
        <Sides sitting={sitting} />
        {notes.length > 0 && <span class="counters">{notes.join(" · ")}</span>}
      </button>
    </section>
  );
}
