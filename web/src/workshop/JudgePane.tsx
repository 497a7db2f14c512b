// What the bots have found: the balance, faults, what never happened, and where things happen.

import type { JSX } from "preact";
import type { Layout } from "../board/layout";
import { areaOf } from "../board/Places";
import { Button } from "../parts/Button";
import { capital } from "../parts/words";
import { Chart } from "../print/Chart";
import type { Balance, Bar, Finding, FoundFault, Place, Printout, Verdict } from "../wire";
import type { Bench } from "./bench";
import { LineLinks } from "./LineLinks";

const percent = (share: number): string => `${Math.round(100 * share)}%`;

function Gauge({ bar: { share, interval }, kind = "" }: { bar: Bar; kind?: string }): JSX.Element {
  return (
    <span class={`meter ${kind}`} aria-hidden="true">
      <i style={{ width: `${100 * share}%` }} />
      <u style={{ left: `${100 * interval[0]}%`, width: `${100 * (interval[1] - interval[0])}%` }} />
    </span>
  );
}

function Row({ bar, label, kind }: { bar: Bar; label: string; kind?: string }): JSX.Element {
  return (
    <tr class={kind}>
      <th>{label}</th>
      <td>
        <Gauge bar={bar} kind={kind} />
      </td>
      <td>
        <b>{percent(bar.share)}</b> <small>{bar.interval.map((end) => Math.round(100 * end)).join(" to ")}</small>
      </td>
    </tr>
  );
}

function leaderOf({ games, results }: Balance): Bar | undefined {
  return games > 0 ? results.toSorted((one, other) => other.share - one.share)[0] : undefined;
}

function comparison(now: Bar, before: Bar | undefined): string {
  if (!before) return "";
  const points = Math.round(100 * now.share) - Math.round(100 * before.share);
  const isClear = now.interval[0] > before.interval[1] || now.interval[1] < before.interval[0];
  if (points === 0) return " That is as in the version before.";
  const change = `${Math.abs(points)} ${Math.abs(points) === 1 ? "point" : "points"} ${points > 0 ? "more" : "less"}`;
  return ` That is ${change} than the version before${isClear ? "." : ", but that may be chance."}`;
}

function Opening({ finding: { sentence, doubts, assurance } }: { finding: Finding }): JSX.Element {
  return (
    <>
      <p>
        <b>{sentence}</b>
      </p>
      {doubts.length > 0 && (
        <div class="notice">
          These figures may mean little:
          <ul>
            {doubts.map((doubt) => (
              <li key={doubt}>{doubt}</li>
            ))}
          </ul>
        </div>
      )}
      <small>{assurance}</small>
    </>
  );
}

function Wins({ verdict: { finding, balance, before, games_wanted, is_final } }: { verdict: Verdict }): JSX.Element {
  const leader = leaderOf(balance);
  const earlier = (bar: Bar): Bar | undefined => before?.results.find((it) => it.label === bar.label);
  const rows = (balance.games > 0 ? balance : before)?.results.flatMap((bar) => {
    const old = earlier(bar);
    return [
      balance.games > 0 && <Row key={bar.label} bar={bar} label={capital(bar.label)} />,
      old && (
        <Row
          key={`${bar.label} before`}
          bar={old}
          label={balance.games > 0 ? "before" : `${bar.label}, before`}
          kind="earlier"
        />
      ),
    ];
  });
  return (
    <section aria-label="Balance" data-games={balance.games}>
      <h2>Who wins</h2>
      {finding && <Opening finding={finding} />}
      <p>
        {leader
          ? `${capital(leader.label)}: ${percent(leader.share)} of ${balance.games} games for ${balance.players} players.${comparison(leader, earlier(leader))}`
          : "The bots are playing their first games."}
      </p>
      <table>
        <tbody>{rows}</tbody>
      </table>
      {!is_final && <progress max={games_wanted} value={balance.games} aria-label="Games played" />}
      <small>
        The line on a bar is its 95% interval: the true share most likely lies on it.
        {before && ` The version before had ${before.games} games for ${before.players} players.`} These are bots'
        results. People play differently, so take them as a guide.
      </small>
    </section>
  );
}

function Fault({ bench, fault }: { bench: Bench; fault: FoundFault }): JSX.Element {
  const options = Object.entries(fault.options).map(([name, value]) => `, ${name} ${value}`);
  const open = (): void => {
    void bench.trial.openFault(fault.message, fault.next_answer);
    bench.pane.value = "Play";
  };
  return (
    <div class="finding stack close">
      <b>
        {fault.title}, with {fault.players} players{options.join("")}
      </b>
      <pre>
        <LineLinks bench={bench} text={fault.message} />
      </pre>
      <Button onClick={open}>Open the game just before it</Button>
    </div>
  );
}

function Gaps({ bench, title, names }: { bench: Bench; title: string; names: string[] }): JSX.Element | null {
  const placeOf = (name: string): string => {
    const file = bench.files.value.find((it) => it.text.value.includes(`"${name}"`));
    return file ? `${file.name}:${file.text.value.split(`"${name}"`)[0]?.split("\n").length}` : "";
  };
  if (names.length === 0) return null;
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      {names.map((name) => (
        <p key={name}>
          {name} <LineLinks bench={bench} text={placeOf(name)} />
        </p>
      ))}
    </section>
  );
}

function Checking({ bench, verdict }: { bench: Bench; verdict: Verdict }): JSX.Element {
  const { checked_games, secret_pairs, faults, failure, is_final } = verdict;
  const leaks = secret_pairs > 0 ? ", and no secret has leaked" : "";
  const clean =
    checked_games === null
      ? "The search has begun."
      : `None in ${checked_games} games${leaks}${is_final ? "." : ", so far."}`;
  return (
    <section aria-label="Faults">
      <h2>Faults</h2>
      {failure && (
        <pre class="finding">
          <LineLinks bench={bench} text={failure} />
        </pre>
      )}
      {faults.length === 0 && !failure && <p>{clean}</p>}
      {faults.map((fault) => (
        <Fault key={fault.message} bench={bench} fault={fault} />
      ))}
      <Gaps bench={bench} title="Endings that no game came to" names={verdict.never_reached} />
      <Gaps bench={bench} title="Rules that no game came to" names={verdict.never_fired} />
    </section>
  );
}

function HeatMap({
  printout,
  title,
  heat,
}: {
  printout: Printout;
  title: string;
  heat: [number, number][];
}): JSX.Element {
  const [times, most] = [new Map(heat), Math.max(...heat.map(([, often]) => often))];
  const glow = (place: Place, layout: Layout): JSX.Element => (
    <path
      d={areaOf(layout, layout.style === "island" ? 1.15 : 1)}
      fill="#d42a12"
      fill-opacity={(0.9 * (times.get(place.number) ?? 0)) / most}
    />
  );
  return (
    <figure>
      <figcaption>
        <b>{title}</b> The deepest red is {most.toFixed(2)} a game.
      </figcaption>
      <Chart grid={printout.grid} places={printout.places} markers={[]} title={title} under={glow} />
    </figure>
  );
}

export function JudgePane({ bench }: { bench: Bench }): JSX.Element {
  const [verdict, printout] = [bench.verdict.value, bench.draft.value?.printout];
  if (!verdict || !printout) return <p class="judge-pane">The bots begin once the fault is mended.</p>;
  return (
    <section class="judge-pane" aria-label="What the bots have found" tabindex={0}>
      {bench.problem.value && <p class="notice">This is about the last version that had no fault.</p>}
      <Wins verdict={verdict} />
      <Checking bench={bench} verdict={verdict} />
      {verdict.heat.map(([title, heat]) => (
        <HeatMap key={title} printout={printout} title={title} heat={heat} />
      ))}
      {verdict.balance.games > 0 &&
        verdict.tables.map(([title, bars]) => (
          <section key={title} aria-label={title}>
            <h3>{title}</h3>
            <table>
              <tbody>
                {bars.map((bar) => (
                  <Row key={bar.label} bar={bar} label={bar.label} />
                ))}
              </tbody>
            </table>
          </section>
        ))}
    </section>
  );
}

/** The balance in small, which is in sight whichever pane shows. */
export function Glance({ bench }: { bench: Bench }): JSX.Element {
  const balance = bench.verdict.value?.balance;
  const [first] = balance?.games ? balance.results : [];
  const open = (): void => {
    bench.pane.value = "Judge";
  };
  return (
    <button type="button" class="bare glance" onClick={open}>
      {first && <Gauge bar={first} />}
      <small>
        {first ? `${capital(first.label)}: ${percent(first.share)} of ${balance?.games} games` : "No games yet"}
      </small>
    </button>
  );
}
