// From taps to answers. A tap only previews an answer, so nothing counts before it is confirmed.

import type { Menu, Session } from "../link/session";
import { askFirst } from "../parts/Sheet";
import { toast } from "../parts/Toasts";
import type { Leg, Offer, Piece } from "../wire";
import type { Sitting } from "./sitting";

/** A second tap that comes sooner than this is a slip of the finger. */
const DOUBLE_TAP = 400;
let lastTap = Number.NEGATIVE_INFINITY;

/** What one tap stands for: an option, or a shortcut in the guise of one. */
export interface Target extends Offer {
  answers?: string[];
}

export interface Decision {
  /** The options that can be tapped. */
  menu: Menu | null;
  /** How many answers of the preview come before that menu. */
  kept: number;
  /** The answer from that menu that waits to be confirmed. */
  chosen: Offer | null;
  /** That answer and all that its gesture has added, as far as any was a choice. */
  gesture: (Offer | Leg)[];
  /** The last answers of the preview, if they lead from place to place. */
  steps: Offer[];
  /** The viewer's piece, if it is on a walk that only they know. */
  walker: Piece | null;
}

function stepsOf(preview: Offer[]): Offer[] {
  const answers = preview.at(-1)?.declines ? preview.slice(0, -1) : preview;
  const last = answers.at(-1);
  return answers.slice(answers.findLastIndex((it) => it.place === null || it.verb !== last?.verb) + 1);
}

export function decisionOf({ session }: Sitting): Decision {
  const news = session.news.value;
  const [prompt, preview, scene] = [news?.prompt, news?.preview ?? [], session.scene.value];
  const [open, steps, own] = [session.menus[preview.length], stepsOf(preview), news?.seat ?? prompt?.seat];
  const walker =
    scene?.pieces.find((it) => it.owner === own && it.hidden?.path?.at(-1) === steps.at(-1)?.place && it.hidden) ??
    null;
  const goesOn = open?.options.some((it) => it.verb === steps[0]?.verb && it.place !== null);
  // Without shortcuts, a secret path is confirmed as a whole before anything else is asked.
  const endsAPath = walker !== null && steps.length > 0 && !goesOn && !session.takesShortcuts.value;
  // At a real board the others move pieces too, so each deed is sent as soon as it is whole.
  const isBackAtTheStart = prompt?.kind === session.menus[0]?.prompt.kind && !(walker && goesOn);
  const endsADeed = isBackAtTheStart && session.company.value?.is_companion;
  if (preview.length > 0 && (!prompt || endsAPath || endsADeed)) {
    const known = session.menus.slice(0, preview.length).findLastIndex(Boolean);
    const kept = known < 0 ? preview.length - 1 : known;
    const gesture = [...preview.slice(kept).filter((it, nth) => nth === 0 || !it.is_forced), ...(news?.planned ?? [])];
    return { menu: session.menus[kept] ?? null, kept, chosen: preview[kept] ?? null, gesture, steps, walker };
  }
  const menu = (prompt && open) ?? null;
  const path = goesOn ? { steps, walker } : { steps: [], walker: null };
  return { menu, kept: preview.length, chosen: null, gesture: [], ...path };
}

/** A label without what a terminal's menu adds in brackets. */
export function shortLabel({ label }: Offer | Leg): string {
  return plainLabel(label).replace(/ \(.*\)$/, "");
}

export function shortcutsOf({ session }: Sitting, menu: Menu | null): Target[] {
  return (session.takesShortcuts.value && menu ? menu.shortcuts : []).flatMap((legs) => {
    const [first, last] = [menu?.options.find((offer) => offer.id === legs[0]?.id), legs.at(-1)];
    if (!first || !last) return [];
    const [answers, label] = [legs.map((leg) => leg.id), legs.map(shortLabel).join(" → ")];
    return { ...first, id: answers.join(" "), answers, label, place: last.place, piece: last.piece };
  });
}

/** Whether a tap on this would only repeat what waits to be confirmed. */
export function isChosen({ chosen, gesture }: Decision, { id, answers, place }: Target): boolean {
  if (answers) return answers.every((it, nth) => it === gesture[nth]?.id) && gesture.length === answers.length;
  const goesFurther = place !== null && gesture.some((it) => it.place !== null && it.place !== place);
  return chosen?.id === id && !goesFurther;
}

export async function tap(sitting: Sitting, target: Target): Promise<void> {
  const { session } = sitting;
  const decision = decisionOf(sitting);
  const { menu, kept, chosen } = decision;
  const isSlip = performance.now() - lastTap < DOUBLE_TAP;
  lastTap = performance.now();
  if (isChosen(decision, target)) {
    if (!isSlip) await session.act({ confirm: {} });
  } else if (menu?.options.length === 1 && kept === 0 && !chosen && !target.answers && !menu.prompt.is_guided) {
    await session.act({ choose: target.id });
  } else if (session.takesShortcuts.value) {
    await session.act({ gesture: { keep: kept, answers: target.answers ?? [target.id] } });
  } else if (!chosen || (await session.act({ command: "undo" })).ok) {
    await session.act({ preview: target.id });
  }
}

/** A tap and its confirmation in one. If something more is asked, it is only a tap. */
export async function swipe(sitting: Sitting, { id }: Offer): Promise<void> {
  const { session } = sitting;
  const { ok } = await session.act({ gesture: { keep: decisionOf(sitting).kept, answers: [id] } });
  if (ok && decisionOf(sitting).chosen) await session.act({ confirm: {} });
}

/** The way to end what is being tried, if one button can both take it and confirm. */
export function finishOf({ session }: Sitting, { menu, chosen, kept }: Decision): Offer | null {
  if (chosen || kept === 0 || !session.takesShortcuts.value) return null;
  const isSameQuestion = menu?.prompt.kind === session.menus[0]?.prompt.kind && !menu?.prompt.is_guided;
  return (isSameQuestion && menu?.options.find((offer) => offer.declines)) || null;
}

export async function undo(session: Session): Promise<void> {
  const reply = await session.attempt({ command: "undo" });
  if (reply.refusal === "crosses_news") {
    const consent = session.company.value?.is_shared ? "Ask the others first" : "Anyone whom that affects must agree";
    const words = `You have seen something new since. ${consent}, and it goes into the log.`;
    askFirst("Take it back?", words, "Take it back", () => session.act({ command: "undo anyway" }));
  } else if (!reply.ok && reply.error) {
    toast(reply.error);
  }
}

export async function askForAHint(sitting: Sitting): Promise<void> {
  const { session } = sitting;
  if (decisionOf(sitting).chosen && !(await session.act({ command: "undo" })).ok) return;
  const { hint } = await session.ask({ command: "hint" });
  if (hint) sitting.hint.value = { id: hint.id, reason: hint.reason, token: session.news.value?.token ?? "" };
}

/** The option that is marked: the one that waits to be confirmed, a hint, or an answer that is being held. */
export function markedId(sitting: Sitting, { chosen }: Decision): string | null {
  const [news, hint] = [sitting.session.news.value, sitting.hint.value];
  return chosen?.id ?? (hint && hint.token === news?.token ? hint.id : (news?.held ?? null));
}

/** Where an option lies on the board. */
export function placeOf(sitting: Sitting, offer: Offer | Leg): number | null {
  return offer.place ?? sitting.session.scene.value?.pieces.find((piece) => piece.id === offer.piece)?.place ?? null;
}

/** A label without the letter that tells a terminal's user a card's colour. */
export function plainLabel(label: string): string {
  return label.replace(/^\[\w+\] /, "");
}
