// The table, with the reasons for what happens at it. It is the table's own page, in a frame, so it lays itself out for
// the room that it has.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Session } from "../link/session";
import { Button } from "../parts/Button";
import { useSize } from "../parts/size";
import { seatName } from "../parts/words";
import type { Reason, Why as Reasons } from "../wire";
import type { Bench } from "./bench";
import { LineLinks } from "./LineLinks";
import { REFEREE } from "./trial";

function ReasonLine({ bench, reason, depth = 0 }: { bench: Bench; reason: Reason; depth?: number }): JSX.Element {
  const { what, rule, defined_at } = reason;
  return (
    <p style={{ paddingLeft: `${depth * 0.8}em` }}>
      {what} {rule && rule !== what && <i>{rule}</i>} {defined_at && <LineLinks bench={bench} text={defined_at} />}
    </p>
  );
}

function Why({ bench, chair }: { bench: Bench; chair: Session }): JSX.Element {
  const why = useSignal<Reasons | null>(null);
  useEffect(() => {
    void chair.connection.send({ command: "why" }).then((reply) => {
      why.value = reply.why ?? null;
    });
  }, [chair, chair.scene.value]);
  const list = (title: string, reasons: Reason[] = []): JSX.Element => (
    <>
      <h3>{title}</h3>
      {reasons.length === 0 && <p>Nothing.</p>}
      {reasons.map((reason, nth) => (
        <ReasonLine key={nth} bench={bench} reason={reason} />
      ))}
    </>
  );
  return (
    <section class="reasons" aria-label="Why" tabindex={0}>
      {list("What the rules keep off the menu", why.value?.forbidden)}
      {list("Numbers that rules have changed", why.value?.numbers)}
    </section>
  );
}

/** The trace is on for as long as this shows. */
function Trace({ bench, chair }: { bench: Bench; chair: Session }): JSX.Element {
  const element = useRef<HTMLElement>(null);
  useEffect(() => {
    chair.trace.value = [];
    void chair.ask({ command: "trace" });
    return () => void chair.connection.send({ command: "trace" });
  }, [chair]);
  useLayoutEffect(() => element.current?.scrollTo(0, element.current.scrollHeight), [chair.trace.value]);
  return (
    <section class="reasons" aria-label="Trace" tabindex={0} ref={element}>
      {chair.trace.value.length === 0 && <p>Each event shows here, with the rules that it sets off.</p>}
      {chair.trace.value.map((line, nth) => (
        <ReasonLine key={nth} bench={bench} reason={line} depth={line.depth} />
      ))}
    </section>
  );
}

/** The least room in which the table's layouts for a laptop and a phone leave enough for the board. */
const LAPTOP = { width: 962, height: 600 };
const PHONE = { width: 360, height: 640 };
const SMALLEST_LAPTOP = 0.66;

function Frame({ chair }: { chair: Session }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(holder).value ?? LAPTOP;
  const scaleFor = (wanted: typeof PHONE): number => Math.min(1, width / wanted.width, height / wanted.height);
  const scale = scaleFor(LAPTOP) >= SMALLEST_LAPTOP ? scaleFor(LAPTOP) : Math.max(SMALLEST_LAPTOP, scaleFor(PHONE));
  return (
    <div class="frame" ref={holder} style={{ "--shrink": scale }}>
      <iframe title="The table" src={`./#${chair.key}`} />
    </div>
  );
}

/** It stays open while another pane shows. */
export function PlayPane({ bench, isShown }: { bench: Bench; isShown: boolean }): JSX.Element {
  const { trial } = bench;
  const [host, chair, seat] = [trial.host.value, trial.chair.value, trial.seat.value];
  const [drawer, isSound] = [useSignal<"Why?" | "Trace" | null>(null), bench.draft.value && !bench.problem.value];
  useEffect(() => void (isShown && isSound && trial.resume()), [isShown, Boolean(isSound)]);
  const drawerButton = (name: "Why?" | "Trace"): JSX.Element => {
    const toggle = (): void => {
      drawer.value = drawer.value === name ? null : name;
    };
    return (
      <Button isPressed={drawer.value === name} onClick={toggle}>
        {name}
      </Button>
    );
  };
  const invite = async (): Promise<void> => {
    // A browser lets a tab be opened only at the click itself.
    const tab = open();
    const key = await bench.ask({ play: {} });
    if (key) (tab ?? window).location.assign(new URL(`./#${key}`, location.href));
    else tab?.close();
  };
  // The editor shows a fault in the files. What is left is a change that this game cannot take.
  const trouble = bench.problem.value ? null : host?.company.value?.trouble;
  const notice = host?.news.value?.notices?.find((words) => words.includes("'restart'"));
  return (
    <div class="play-pane" hidden={!isShown}>
      <div class="toolbar">
        <select aria-label="Your seat" value={seat} onChange={(event) => trial.sit(event.currentTarget.value)}>
          <option value={REFEREE}>As the referee</option>
          {host?.company.value?.seats.map((it) => (
            <option key={it.seat} value={it.seat}>
              As {seatName(it.seat)}, with bots
            </option>
          ))}
        </select>
        <Button onClick={() => trial.begin()}>New game</Button>
        {drawerButton("Why?")}
        {seat === REFEREE && drawerButton("Trace")}
        <Button onClick={invite}>With friends</Button>
      </div>
      {notice && (
        <p class="notice row">
          A change to the setup holds only from a new start.
          <Button onClick={() => host?.act({ command: "restart" })}>Play my moves again</Button>
        </p>
      )}
      {(trouble ?? trial.advice.value) && (
        <pre class="notice">
          <LineLinks bench={bench} text={trouble ?? trial.advice.value ?? ""} />
        </pre>
      )}
      {chair ? (
        <Frame key={chair.key} chair={chair} />
      ) : (
        <p role="status">{isSound ? "Setting the table…" : "A game can begin once the fault is mended."}</p>
      )}
      {chair && drawer.value === "Why?" && <Why bench={bench} chair={chair} />}
      {chair && drawer.value === "Trace" && seat === REFEREE && <Trace bench={bench} chair={chair} />}
    </div>
  );
}
