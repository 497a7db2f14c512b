// Text in which the guide's terms can be tapped.

import type { JSX } from "preact";
import type { Guide, Term } from "../wire";

interface Props {
  guide: Guide | null;
  text: string;
  onTerm: (name: string) => void;
}

interface Mention {
  term: Term;
  start: number;
  end: number;
}

function firstMention(term: Term, text: string): Mention[] {
  const words = [term.name, ...term.also].map((word) => word.replace(/[^\p{L}\p{N} ]/gu, "."));
  const found = new RegExp(`\\b(${words.join("|")})s?\\b`, "iu").exec(text);
  return found ? [{ term, start: found.index, end: found.index + found[0].length }] : [];
}

/** The first mention of each term, in order. Where two overlap, the earlier and longer one counts. */
export function mentionsIn(guide: Guide | null, text: string): Mention[] {
  const all = guide?.chapters.flatMap((chapter) => chapter.terms).flatMap((term) => firstMention(term, text)) ?? [];
  const sorted = all.toSorted((one, other) => one.start - other.start || other.end - one.end);
  return sorted.filter(({ start }, nth) => sorted.slice(0, nth).every(({ end }) => end <= start));
}

export function Linked({ guide, text, onTerm }: Props): JSX.Element {
  const mentions = mentionsIn(guide, text);
  return (
    <>
      {mentions.flatMap(({ start, end }, nth) => [
        text.slice(mentions[nth - 1]?.end ?? 0, start),
        <button
          key={start}
          type="button"
          class="word term"
          tabindex={-1}
          onClick={() => onTerm(text.slice(start, end))}
        >
          {text.slice(start, end)}
        </button>,
      ])}
      {text.slice(mentions.at(-1)?.end ?? 0)}
    </>
  );
}
