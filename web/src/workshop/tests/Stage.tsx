// Making a test by pointing: arrange a position, play a few moves, and say what must come of them.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Board, NO_HIGHLIGHTS } from "../../board/Board";
import { wordsOf } from "../../link/requests";
import { Button } from "../../parts/Button";
import type { Deed, Piece, Staged } from "../../wire";
import { askAbout } from "../api";
import type { Bench } from "../bench";
import { LineLinks } from "../LineLinks";
import { Arranging, type InHand } from "./Arranging";
import { type Expectation, expectationsOf, type Take, testText } from "./script";

const PHASES = ["1 Arrange", "2 Play", "3 Expect"] as const;
const LINES_OF_LOG = 4;

type Phase = (typeof PHASES)[number];

function Playing({
  staged: { offers, log, is_over },
  play,
  isBusy,
}: {
  staged: Staged;
  isBusy: boolean;
  play: (line: string) => void;
}): JSX.Element {
  const rest: Deed = { label: "Say no to the rest", line: "decline_the_rest()", place: null };
  const deeds = is_over ? [] : offers.question ? [...offers.answers, rest] : offers.acts;
  return (
    <div class="stack close">
      <b>{is_over ? "The game is over." : (offers.question ?? "What happens next?")}</b>
      <div class="row wrapped deeds">
        {deeds.map(({ label, line }) => (
          <button key={line} type="button" disabled={isBusy} onClick={() => play(line)}>
            {label}
          </button>
        ))}
      </div>
      <pre class="paper listing">{log.slice(-LINES_OF_LOG).join("\n")}</pre>
    </div>
  );
}

function inWords(lua: string): string {
  return lua.replace(/^nil$|[{}"]/g, "").trim() || "none";
}

function Expecting({ takes, keep }: { takes: Take[]; keep: (text: string) => void }): JSX.Element {
  const [all, name] = [expectationsOf(takes), useSignal("")];
  const ticked = useSignal(
    new Set(all.filter((it) => it.was !== undefined && !it.is_minor).map((it) => it.expression)),
  );
  const expected = all.filter((it) => ticked.value.has(it.expression));
  const box = ({ words, expression, value, was }: Expectation): JSX.Element => {
    const toggle = (): void => {
      const now = new Set(ticked.value);
      ticked.value = now.delete(expression) ? now : now.add(expression);
    };
    return (
      <label key={expression} class="row">
        <input type="checkbox" checked={ticked.value.has(expression)} onChange={toggle} />
        <span>
          {words}
          {value !== "true" && <b>: {inWords(value)}</b>}{" "}
          {was && !["false", "nil"].includes(was) && <small>was {inWords(was)}</small>}
        </span>
      </label>
    );
  };
  const rename = (event: { currentTarget: { value: string } }): void => {
    name.value = event.currentTarget.value;
  };
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    keep(testText(name.value, takes, expected));
  };
  return (
    <form class="stack close" onSubmit={submit}>
      <div class="row">
        <input
          required
          aria-label="The test's name"
          placeholder="What does it show?"
          value={name.value}
          onInput={rename}
        />
        <button type="submit" class="primary" disabled={expected.length === 0}>
          Keep the test
        </button>
      </div>
      <p>Tick what your rules must bring about. If one of these is wrong, you have found a fault.</p>
      {all.filter((it) => it.was !== undefined).map(box)}
      <details>
        <summary>What has not changed</summary>
        {all.filter((it) => it.was === undefined).map(box)}
      </details>
      <pre class="listing">{testText(name.value, takes, expected)}</pre>
    </form>
  );
}

export function Stage({ bench, onDone }: { bench: Bench; onDone: () => void }): JSX.Element {
  const [takes, phase] = [useSignal<Take[]>([]), useSignal<Phase>("1 Arrange")];
  const [inHand, error, isBusy] = [useSignal<InHand | null>(null), useSignal<string | null>(null), useSignal(false)];
  const staged = takes.value.at(-1)?.staged;
  /** Each take is played again, since the rules or the players may have changed. */
  const run = async (steps: { lines: string[]; isAMove: boolean }[], kept: Take[]): Promise<void> => {
    isBusy.value = true;
    try {
      await bench.saveAll();
      const play = async ({ lines, isAMove }: (typeof steps)[number]): Promise<Take> => ({
        staged: await askAbout(bench.id, { stage: lines }),
        isAMove,
      });
      takes.value = [...kept, ...(await Promise.all(steps.map(play)))];
      error.value = null;
    } catch (failure) {
      error.value = wordsOf(failure).replace(/^the test:\d+: /, "");
    }
    isBusy.value = false;
    inHand.value = null;
  };
  const queue = useRef(Promise.resolve());
  const inTurn = (work: () => Promise<void>): void => {
    queue.current = queue.current.then(work);
  };
  const runAgain = (): Promise<void> => {
    const steps = takes.value.map(({ staged: { lines }, isAMove }) => ({ lines, isAMove }));
    return run(steps.length > 1 ? steps : [{ lines: [], isAMove: false }], []);
  };
  useEffect(() => void (bench.problem.value || inTurn(runAgain)), [bench.revision.value, bench.draft.value]);
  const add = (line: string): void => {
    const isAMove = phase.value !== "1 Arrange";
    // A second tap would answer a question that has not been shown yet.
    if (isAMove && isBusy.value) return;
    inTurn(() => run([{ lines: [...(takes.value.at(-1)?.staged.lines ?? []), line], isAMove }], takes.value));
  };
  const keep = async (text: string): Promise<void> => {
    const file = bench.addFile((bench.home.value?.contract ?? "").replace(/\.lua$/i, ".test.lua"));
    const before = file.text.value.trim() && `${file.text.value.trimEnd()}\n\n`;
    file.type(before + text);
    onDone();
    if (matchMedia("(min-width: 960px)").matches) await bench.show(file.name, before.split("\n").length);
  };
  const undo = (): void => {
    takes.value = takes.value.slice(0, Math.max(1, takes.value.length - 1));
    error.value = null;
  };
  const mayArrange = phase.value === "1 Arrange" && !staged?.offers.question;
  const answers = phase.value === "2 Play" ? (staged?.offers.answers.filter((it) => it.place !== null) ?? []) : [];
  const tap = (place: number): void => {
    const [only, ...others] = answers.filter((it) => it.place === place);
    if (inHand.value) add(inHand.value.line.replace("{place}", `${place}`));
    else if (only && others.length === 0) add(only.line);
  };
  const drop = ({ id, name, place: from }: Piece, place: number | null): void => {
    const piece = staged?.offers.pieces.find((it) => it.id === id);
    if (piece && place === null) inHand.value = { name, line: piece.put, piece: id, removal: piece.removal };
    else if (piece && place !== from) add(piece.put.replace("{place}", `${place}`));
  };
  const highlights = {
    ...NO_HIGHLIGHTS,
    targets: new Map(answers.map((it) => [it.place ?? 0, it.label])),
    targetPieces: new Set([inHand.value?.piece ?? []].flat()),
  };
  const tab = (it: Phase): JSX.Element => {
    const turn = (): void => {
      [phase.value, inHand.value] = [it, null];
    };
    return (
      <Button key={it} isPressed={phase.value === it} onClick={turn}>
        {it}
      </Button>
    );
  };
  return (
    <div class="stage" aria-busy={isBusy.value}>
      <div class="toolbar">
        {PHASES.map(tab)}
        <Button icon="back" label="Undo" onClick={undo} />
        <Button icon="close" label="Drop this test" onClick={onDone} />
      </div>
      {staged && (
        <Board
          scene={staged.scene}
          highlights={highlights}
          onTap={tap}
          onDrop={mayArrange && !inHand.value ? drop : undefined}
        />
      )}
      <div class="controls stack close">
        {error.value && (
          <pre class="finding" role="alert">
            <LineLinks bench={bench} text={error.value} />
          </pre>
        )}
        {staged && mayArrange && <Arranging offers={staged.offers} inHand={inHand} add={add} />}
        {staged && phase.value === "1 Arrange" && !mayArrange && (
          <p>A question is open. Answer it under Play, or undo.</p>
        )}
        {staged && phase.value === "2 Play" && <Playing staged={staged} play={add} isBusy={isBusy.value} />}
        {staged && phase.value === "3 Expect" && <Expecting key={takes.value.length} takes={takes.value} keep={keep} />}
      </div>
    </div>
  );
}
