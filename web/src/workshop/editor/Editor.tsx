// CodeMirror, kept in step with the open file.

import { acceptCompletion, autocompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, indentOnInput, StreamLanguage } from "@codemirror/language";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { type ChangeSpec, Compartment, EditorState } from "@codemirror/state";
import { EditorView, highlightActiveLine, hoverTooltip, keymap, lineNumbers } from "@codemirror/view";
import { effect, type Signal, untracked } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { EditorWord } from "../../wire";
import type { Bench } from "../bench";
import { placeIn } from "../LineLinks";
import type { Manuscript } from "../manuscript";
import { complete, element, Help, wordAt } from "./language";
import { theme } from "./theme";

const lock = new Compartment();

/** Only what differs is replaced, so that the cursor stays where it is. */
function changeBetween(old: string, text: string): ChangeSpec {
  let [from, kept] = [0, 0];
  const shorter = Math.min(old.length, text.length);
  while (from < shorter && old[from] === text[from]) from++;
  while (kept < shorter - from && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
  return { from, to: old.length - kept, insert: text.slice(from, text.length - kept) };
}

function stateFor(bench: Bench, file: Manuscript, atTheCursor: Signal<EditorWord | undefined>): EditorState {
  const isLua = !file.name.endsWith(".toml");
  const follow = EditorView.updateListener.of(({ docChanged, selectionSet, state }) => {
    const text = docChanged ? state.doc.toString() : null;
    if (text !== null && text !== file.text.peek()) file.type(text);
    if (docChanged || selectionSet)
      atTheCursor.value = untracked(() => wordAt(bench, state, state.selection.main.head));
  });
  const hover = hoverTooltip(({ state }, pos) => {
    const word = wordAt(bench, state, pos);
    return word ? { pos, above: true, create: () => ({ dom: element(<Help word={word} />) }) } : null;
  });
  const keys = [
    { key: "Tab", run: acceptCompletion },
    // It is saved already, and the browser would offer to save the page.
    { key: "Mod-s", run: () => true },
  ];
  return EditorState.create({
    doc: file.text.peek(),
    extensions: [
      [lintGutter(), lineNumbers(), highlightActiveLine(), history(), indentOnInput(), bracketMatching()],
      [StreamLanguage.define(isLua ? lua : toml), EditorView.lineWrapping, theme, lock.of([]), follow],
      isLua ? [autocompletion({ override: [(context) => complete(bench, context)], icons: false }), hover] : [],
      keymap.of([...keys, ...defaultKeymap, ...searchKeymap, ...historyKeymap]),
      EditorView.scrollMargins.of(() => ({ bottom: 60 })),
      EditorView.contentAttributes.of({ "aria-label": file.name, tabindex: "0" }),
    ],
  });
}

/** Faults in loading, in tests and in the bots' games. */
function diagnosticsFor(bench: Bench, file: Manuscript, { doc }: EditorState): Diagnostic[] {
  const inGames = bench.verdict.value?.faults.map(({ message }) => ({ ...placeIn(bench, message), message })) ?? [];
  const inTests = bench.results.value?.flatMap((result) => result.failure ?? []) ?? [];
  const problems = bench.problem.value ? [bench.problem.value] : [...inTests, ...inGames];
  return problems.flatMap(({ file: name, line: number, message }) => {
    if (!name || !number || bench.fileCalled(name) !== file) return [];
    const { from, to, text } = doc.line(Math.min(number, doc.lines));
    return { from: from + text.length - text.trimStart().length, to, severity: "error" as const, message };
  });
}

export function Editor({
  bench,
  atTheCursor,
}: {
  bench: Bench;
  atTheCursor: Signal<EditorWord | undefined>;
}): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // In a shadow root CodeMirror adopts its styles. Elsewhere it adds a <style>, which the security policy forbids.
    const root = holder.current?.attachShadow({ mode: "open" });
    const view = new EditorView({ root, parent: root });
    const states = new WeakMap<Manuscript, EditorState>();
    let [shown, marked] = [null as Manuscript | null, ""];
    const showFile = (file: Manuscript): void => {
      if (file !== shown) {
        if (shown) states.set(shown, view.state);
        view.setState(states.get(file) ?? stateFor(bench, file, atTheCursor));
        [shown, marked] = [file, ""];
      }
      const [old, text, isLocked] = [view.state.doc.toString(), file.text.value, file.refusal.value !== null];
      if (old !== text) view.dispatch({ changes: changeBetween(old, text) });
      if (view.state.readOnly !== isLocked)
        view.dispatch({ effects: lock.reconfigure(EditorState.readOnly.of(isLocked)) });
    };
    const mark = (file: Manuscript): void => {
      // Until the server has seen the latest text, the marks move with it.
      if (file.isUnsaved.value) return;
      const diagnostics = diagnosticsFor(bench, file, view.state);
      const now = JSON.stringify([diagnostics, bench.revision.value]);
      if (marked !== now) view.dispatch(setDiagnostics(view.state, diagnostics));
      marked = now;
    };
    const goToLine = (line: number): void => {
      const { from } = view.state.doc.line(Math.min(line, view.state.doc.lines));
      view.dispatch({
        selection: { anchor: from },
        effects: EditorView.scrollIntoView(from, { y: "center" }),
      });
      view.focus();
    };
    const stops = [
      effect(() => void (bench.open.value && showFile(bench.open.value))),
      effect(() => void (bench.open.value && mark(bench.open.value))),
      // On a phone the editor has first to come into sight.
      bench.wantedLine.subscribe((wanted) => wanted && requestAnimationFrame(() => goToLine(wanted.line))),
      () => view.destroy(),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, []);
  return <div class="editor" ref={holder} />;
}
