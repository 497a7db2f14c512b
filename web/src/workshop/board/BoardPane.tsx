// The board editor. Each change is an ordinary edit of the board's file.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { tint } from "../../art/palette";
import { wordsOf } from "../../link/requests";
import { Button } from "../../parts/Button";
import { toast } from "../../parts/Toasts";
import { capital } from "../../parts/words";
import type { BoardPlan, EditedBoard } from "../../wire";
import { ask } from "../api";
import type { Bench } from "../bench";
import type { Manuscript } from "../manuscript";
import { Canvas, regionColour } from "./Canvas";
import { type Change, PlaceForm, RegionsForm } from "./Forms";
import { type Cell, namesIn, Objection, type Plot, Survey } from "./survey";

/** A brush gives each place that is tapped a value. */
type Tool = "Places" | "Roads" | "Erase" | { key: string; value: string };

const ADVICE = {
  Places: "Tap a free cell to add a place, or a place for its details. Drag one to move it.",
  Roads: "Tap two places, or drag from one to the other, to lay a road or take it away.",
  Erase: "Tap a place to remove it. Those with higher numbers each get one less.",
};

/** What can be undone. It outlasts a look at another pane. */
const pasts = new WeakMap<Manuscript, { before: string; after: string }[]>();

/** The board as its file has it, and the way to change that. Changes are made one after the other. */
function useBoard(
  file: Manuscript,
  plan: BoardPlan,
): { survey: Survey | null; error: string | null; change: Change; undo: () => void } {
  const [board, error] = [useSignal<EditedBoard | null>(null), useSignal<string | null>(null)];
  const [queue, past] = [useRef(Promise.resolve()), pasts.get(file) ?? []];
  pasts.set(file, past);
  const read = async (): Promise<void> => {
    const text = file.text.value;
    if (board.value?.text !== text) board.value = { ...(await ask({ edit_board: { text, edits: [] } })), text };
    error.value = null;
  };
  const enqueue = (work: () => Promise<void>): void => {
    queue.current = queue.current.then(work).catch((failure) => {
      if (failure instanceof Objection) toast(failure.message);
      else error.value = wordsOf(failure);
    });
  };
  useEffect(() => enqueue(read), [file.text.value]);
  const change: Change = (make) =>
    enqueue(async () => {
      await read();
      const [survey, text] = [new Survey(plan, board.value?.table ?? {}), board.value?.text ?? ""];
      make(survey);
      const edited = await ask({ edit_board: { text, edits: survey.edits } });
      if (file.text.value !== text) throw new Objection("The board's file has just changed. Try again.");
      past.push({ before: text, after: edited.text });
      board.value = edited;
      file.type(edited.text);
    });
  const undo = (): void =>
    enqueue(async () => {
      const last = past.pop();
      if (last?.after !== file.text.value)
        throw new Objection("Nothing that was done here is left to undo. Try Earlier versions.");
      file.type(last.before);
    });
  return { survey: board.value && new Survey(plan, board.value.table), error: error.value, change, undo };
}

function BoardEditor({ bench, file, plan }: { bench: Bench; file: Manuscript; plan: BoardPlan }): JSX.Element {
  const { survey, error, change, undo } = useBoard(file, plan);
  const [tool, chosen] = [useSignal<Tool>("Places"), useSignal(0)];
  if (error || !survey?.isDrawable) {
    const words =
      survey && "Each place needs a column, a row, and the number that its order gives it. Mend that in the file.";
    return <pre class="notice">{error ?? words ?? "Reading the board…"}</pre>;
  }
  const [brush, picked] = [tool.value, survey.place(chosen.value)];
  const paint = (copy: Survey, place: Plot, { key, value }: { key: string; value: string }): void =>
    copy.setNames(place, key, key === plan.piece.key && namesIn(place[key])[0] === value ? [] : [value]);
  const tap = ({ column, row }: Cell): void => {
    const [place, first] = [survey.at({ column, row }), picked];
    chosen.value = place && place !== first && (brush === "Places" || (brush === "Roads" && !first)) ? place.number : 0;
    if (brush === "Places" && place) return;
    if (brush === "Roads" && place && first && first !== place) drag(first, place);
    if (brush === "Roads" || (brush === "Erase" && !place)) return;
    change((copy) => {
      const it = copy.at({ column, row }) ?? copy.add({ column, row });
      if (brush === "Erase") copy.remove(it);
      else if (brush !== "Places") paint(copy, it, brush);
    });
  };
  const drag = ({ number }: Plot, { column, row }: Cell): void =>
    change((copy) => {
      const [from, to] = [copy.place(number), copy.at({ column, row })];
      if (from && to) copy.toggleRoad(from, to);
      else if (from && brush !== "Roads") copy.move(from, { column, row });
    });
  const toolButton = (it: Tool, icon: string | null, colour?: string | null): JSX.Element => {
    const take = (): void => {
      [tool.value, chosen.value] = [it, 0];
    };
    return (
      <span key={JSON.stringify(it)} style={colour ? tint(colour) : {}} class={colour ? "tinted" : ""}>
        <Button icon={icon} isPressed={JSON.stringify(it) === JSON.stringify(brush)} onClick={take}>
          {typeof it === "string" ? it : capital(it.value)}
        </Button>
      </span>
    );
  };
  const palette = (key: string, buttons: JSX.Element[]): JSX.Element => (
    <fieldset class="row wrapped">
      <legend>{capital(key)}</legend>
      {buttons}
    </fieldset>
  );
  const lonely = survey.places.find((place) => survey.roadsFrom(place).length === 0);
  const regions = survey.regions.flatMap((it) => namesIn(it.name));
  return (
    <div class="board-pane">
      <div class="toolbar">
        {toolButton("Places", "position-marker")}
        {toolButton("Roads", "trail")}
        {toolButton("Erase", "trash-can")}
        <Button icon="back" label="Undo" onClick={undo} />
        <Button onClick={() => bench.show(file.name)}>Its file</Button>
      </div>
      <p class="advice">
        {typeof brush === "string" ? ADVICE[brush] : `Tap each place whose ${brush.key} is to be ${brush.value}.`}
      </p>
      {lonely && <p class="notice">No road leads from place {lonely.number}.</p>}
      <div class="drawing">
        <Canvas survey={survey} chosen={picked} onTap={tap} onDrag={drag} />
      </div>
      <div class="controls stack close">
        {picked && brush === "Places" ? (
          <PlaceForm key={picked.number} survey={survey} place={picked} change={change} />
        ) : (
          <>
            {[plan.ground, plan.piece].map(({ key, choices }) =>
              palette(
                key,
                choices.map(({ name, icon }) => toolButton({ key, value: name }, icon)),
              ),
            )}
            {palette(
              plan.region.key,
              regions.map((value) => toolButton({ key: plan.region.key, value }, null, regionColour(survey, value))),
            )}
            <RegionsForm survey={survey} change={change} />
          </>
        )}
      </div>
    </div>
  );
}

export function BoardPane({ bench }: { bench: Bench }): JSX.Element {
  const draft = bench.draft.value;
  const plan = draft?.board;
  // A contract may not fit its new board at first, and then has no sound version with it.
  const named = bench
    .fileCalled(bench.home.value?.contract ?? "")
    ?.text.value.match(/\bmap\s*=\s*"([^"]+\.toml)"/)?.[1];
  const file = bench.fileCalled(named ?? "") ?? bench.fileCalled(plan?.file ?? "");
  const add = async (is_a_copy: boolean): Promise<void> => {
    await bench.ask({ add_board: { is_a_copy } });
    await bench.look();
  };
  if (!draft) return <p class="controls">The board opens once the fault is mended.</p>;
  if (!plan) return <p class="controls">This game's boards cannot be drawn here. They are edited as text.</p>;
  if (file) return <BoardEditor key={file.name} bench={bench} file={file} plan={plan} />;
  return (
    <div class="controls stack">
      <h2>A board of your own</h2>
      <p>
        This contract is played on {draft.printout.about.map}. With a board of your own, you choose the places, roads
        and starting pieces.
      </p>
      <div class="row wrapped">
        <Button kind="primary" onClick={() => add(true)}>
          Change a copy of it
        </Button>
        <Button onClick={() => add(false)}>Draw a new one</Button>
      </div>
    </div>
  );
}
