// Completion and help, from the game's own words.

import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import type { EditorState } from "@codemirror/state";
import { type JSX, render } from "preact";
import { Icon } from "../../art/Icon";
import type { EditorWord } from "../../wire";
import { ask } from "../api";
import type { Bench } from "../bench";

const NAMED_IN_QUOTES = ["Base rules", "Steps"];
/** Enter after one of these must begin a new line, and not complete it to a longer word. */
const KEYWORDS = /^(and|do|else|end|false|for|if|in|nil|not|or|return|then|true)$/;
const COMMENTS_AND_TEXTS = /--.*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;

/** What stands between backticks is code. A link of the docs is only its words. */
export function Prose({ text }: { text: string }): JSX.Element {
  const parts = text.replace(/\[([^\]]+)\]\([^)]+\)/g, "$1").split("`");
  return <>{parts.map((part, nth) => (nth % 2 ? <code key={nth}>{part}</code> : part))}</>;
}

export function Help({ word }: { word: EditorWord }): JSX.Element {
  return (
    <div class="help">
      <p>
        <code>{word.usage}</code> <Prose text={word.text} />
      </p>
      {word.details.map((detail) => (
        <small key={detail}>
          <Prose text={detail} />
        </small>
      ))}
    </div>
  );
}

export function element(content: JSX.Element): HTMLElement {
  const holder = document.createElement("div");
  render(content, holder);
  return holder;
}

function wordsFor(bench: Bench): EditorWord[] {
  const isATest = bench.open.value?.name.endsWith(".test.lua");
  const usable = bench.words.value.filter((word) => word.group !== "Records" && (isATest || word.group !== "Tests"));
  return usable.filter((word) => !NAMED_IN_QUOTES.includes(word.group));
}

/** The words whose braces are still open at the end of some code, the innermost last. A field's name ends in `=`. */
function openBraces(code: string): string[] {
  const open: string[] = [];
  for (const [brace, name, isAField] of code.matchAll(/(?:(\w+)\s*(=)?[\s("]*)?\{|\}/g)) {
    if (brace === "}") open.pop();
    else open.push(`${name ?? ""}${isAField ?? ""}`);
  }
  return open;
}

function codeBefore(state: EditorState, position: number): string {
  return state.sliceDoc(0, position).replace(COMMENTS_AND_TEXTS, (found) => (found.startsWith("--") ? "" : '""'));
}

/** The fields that can be written there, each with its line of help. */
function fieldsAt(words: EditorWord[], code: string): [string, string][] {
  const [inner = "", outer] = openBraces(code).reverse();
  const owner = words.find((word) => word.name === (inner.endsWith("=") ? outer : inner));
  const detailOf = (field: string): string => owner?.details.find((it) => it.startsWith(`${field}:`)) ?? "";
  if (!inner.endsWith("=")) return owner?.fields.map((field) => [field, detailOf(field)]) ?? [];
  // A field's own fields are named in the help of the first that has its type.
  const type = detailOf(inner.slice(0, -1)).match(/: (\w+Parts)/)?.[1];
  const detail = (type && owner?.details.find((it) => it.includes(type) && it.includes("`"))) ?? "";
  return [...detail.matchAll(/`(\w+)`/g)].map(([, field = ""]) => [field, detail]);
}

export function wordAt(bench: Bench, state: EditorState, position: number): EditorWord | undefined {
  const [range, words] = [state.wordAt(position), wordsFor(bench)];
  if (!range || !bench.open.value?.name.endsWith(".lua")) return undefined;
  const line = state.doc.lineAt(position);
  if (/--|["']/.test(state.sliceDoc(line.from, range.from).replace(/"[^"]*"|'[^']*'/g, ""))) return undefined;
  const name = `${state.sliceDoc(range.from - 1, range.from) === ":" ? ":" : ""}${state.sliceDoc(range.from, range.to)}`;
  const isAField = /^\s*=[^=]/.test(state.sliceDoc(range.to, range.to + 8));
  const [, text] = (isAField && fieldsAt(words, codeBefore(state, range.from)).find(([it]) => it === name)) || [];
  if (text)
    return { name, group: "", usage: `${name} =`, text: text.replace(`${name}: `, ""), details: [], fields: [] };
  return words.find((word) => word.name === name);
}

async function inQuotes(bench: Bench, before: string, typed: string): Promise<Completion[]> {
  if (/icon\s*=\s*$/.test(before)) {
    const names = await ask({ icons: typed }).catch(() => []);
    return names.map((label) => ({ label, info: () => element(<Icon name={label} />) }));
  }
  const inGroup = (group: string): string[] =>
    bench.words.value.filter((it) => it.group === group).map((it) => it.name);
  const places =
    bench.draft.value?.printout.places.flatMap((place) => [place.name ?? [], place.region ?? []].flat()) ?? [];
  if (/(rule|story|ruling|text|title|author|flavour|called|test|announce|effect)[\s=(]*$/.test(before)) {
    return /drop_rule[\s(]*$/.test(before) ? inGroup("Base rules").map((label) => ({ label })) : [];
  }
  const names = /(before|after|instead_of|_step|until)[\s=(]*$/.test(before)
    ? inGroup("Steps")
    : [...(bench.draft.value?.names ?? []), ...places];
  return [...new Set(names)].map((label) => ({ label }));
}

export async function complete(bench: Bench, context: CompletionContext): Promise<CompletionResult | null> {
  const { state, pos } = context;
  const line = state.sliceDoc(state.doc.lineAt(pos).from, pos);
  const [, before, rest = ""] = line.match(/^((?:"[^"]*"|(?!--)[^"])*)(.*)$/) ?? [];
  if (rest.startsWith("--")) return null;
  if (rest) return { from: pos - rest.length + 1, options: await inQuotes(bench, before ?? "", rest.slice(1)) };
  const typed = context.matchBefore(/:?\w*/)?.text ?? "";
  if (/^\d/.test(typed) || KEYWORDS.test(typed) || (!typed && !context.explicit)) return null;
  const [words, code] = [wordsFor(bench), codeBefore(state, pos - typed.length)];
  const fitting = words.filter((word) => word.name.startsWith(":") === typed.startsWith(":"));
  const options: Completion[] = fitting.map((word) => ({
    label: word.name,
    detail: word.usage.split(word.name).slice(1).join(word.name).slice(0, 40),
    info: () => element(<Help word={word} />),
  }));
  for (const [label, help] of /[{,]\s*$/.test(code) ? fieldsAt(words, code) : []) {
    options.push({ label, apply: `${label} = `, detail: " =", boost: 50, info: () => element(<Prose text={help} />) });
  }
  const locals = typed.startsWith(":")
    ? []
    : [...code.matchAll(/\blocal ([\w, ]+)=/g)].flatMap(([, names]) => names?.match(/\w+/g) ?? []);
  options.push(...[...new Set(locals)].map((label) => ({ label, detail: " yours", boost: 20 })));
  return { from: pos - typed.length, options, validFor: (text) => /^:?\w+$/.test(text) && !KEYWORDS.test(text) };
}
