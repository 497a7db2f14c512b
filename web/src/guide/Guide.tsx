// A game's guide for players, with a search for its terms.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Icon } from "../art/Icon";
import { openSheet } from "../parts/Sheet";
import type { Guide, Term } from "../wire";

function fits({ name, also, text }: Term, words: string): boolean {
  return [name, ...also, text].join(" ").toLowerCase().includes(words);
}

function Chapters({ guide }: { guide: Guide }): JSX.Element {
  const typed = useSignal("");
  const words = typed.value.trim().toLowerCase();
  const chapters = guide.chapters
    .map((chapter) =>
      words ? { ...chapter, text: [], terms: chapter.terms.filter((it) => fits(it, words)) } : chapter,
    )
    .filter(({ text, terms }) => text.length + terms.length > 0);
  return (
    <div class="stack">
      <label class="field">
        Look up a word
        <input
          type="search"
          value={typed.value}
          onInput={(event) => {
            typed.value = event.currentTarget.value;
          }}
        />
      </label>
      <div class="paper sections guide">
        {chapters.map(({ title, text, terms }) => (
          <div key={title}>
            <h3>{title}</h3>
            {text.map((paragraph) => (
              <p key={paragraph}>{paragraph}</p>
            ))}
            {terms.map((term) => (
              <p key={term.name} class="term">
                <Icon name={term.icon} />
                <span>
                  <b>{term.name}.</b> {term.text}
                </span>
              </p>
            ))}
          </div>
        ))}
        {chapters.length === 0 && <p>{words ? "The guide has no such word." : "This game has no guide."}</p>}
      </div>
    </div>
  );
}

export function showGuide(guide: Guide | null | undefined): void {
  if (guide) openSheet(`How to play ${guide.title}`.trim(), <Chapters guide={guide} />);
}
