// From taps to answers. A tap only previews an answer, so nothing counts before it is confirmed.

import type { Menu, Session } from "../link/session";
import { askFirst } from "../parts/Sheet";
import { toast } from "../parts/Toasts";
import type { Offer, Piece } from "../wire";
import type { Sitting } from "./sitting";

/** A second tap that comes sooner than this is a slip of the finger. */
const DOUBLE_TAP = 400;
let lastTap = Number.NEGATIVE_INFINITY;

export interface Decision {
  /** The options that can be tapped. */
  menu: Menu | null;
  /** The answer from that menu that waits to be confirmed. */
  chosen: Offer | null;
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
  const { prompt, preview, seat } = session.news.value ?? { prompt: null, preview: [] as Offer[], seat: null };
  const [scene, open, steps] = [session.scene.value, session.menus[preview.length], stepsOf(preview)];
  const own = seat ?? prompt?.seat;
  const walker =
    scene?.pieces.find((it) => it.owner === own && it.hidden?.path?.at(-1) === steps.at(-1)?.place && it.hidden) ??
    null;
  // A secret path is confirmed as a whole, before anything else is asked.
  const endsAPath =
    walker !== null && steps.length > 0 && !open?.options.some((it) => it.verb === steps[0]?.verb && it.place !== null);
  const last = preview.at(-1);
  if (last && (!prompt || endsAPath))
    return { menu: session.menus[preview.length - 1] ?? null, chosen: last, steps, walker };
  const goesOn = open?.options.some((it) => it.verb === steps[0]?.verb && it.place !== null);
  return { menu: (prompt && open) ?? null, chosen: null, steps: goesOn ? steps : [], walker: goesOn ? walker : null };
}

export async function tap(sitting: Sitting, offer: Offer): Promise<void> {
  const { session } = sitting;
  const { menu, chosen } = decisionOf(sitting);
  const isSlip = performance.now() - lastTap < DOUBLE_TAP;
  lastTap = performance.now();
  if (chosen?.id === offer.id) {
    if (!isSlip) await session.act({ confirm: {} });
  } else if (menu?.options.length === 1 && session.news.value?.preview.length === 0) {
    await session.act({ choose: offer.id });
  } else if (!chosen || (await session.act({ command: "undo" })).ok) {
    await session.act({ preview: offer.id });
  }
}

export async function undo(session: Session): Promise<void> {
  const reply = await session.attempt({ command: "undo" });
  if (reply.refusal === "crosses_news") {
    const words = "You have seen something new since. Anyone whom that affects must agree, and it goes into the log.";
    askFirst("Take it back?", words, "Take it back", () => session.act({ command: "undo anyway" }));
  } else if (!reply.ok && reply.error) {
    toast(reply.error);
  }
}

export async function askForAHint(sitting: Sitting): Promise<void> {
  const { session } = sitting;
  if (decisionOf(sitting).chosen && !(await session.act({ command: "undo" })).ok) return;
  const { hint } = await session.ask({ command: "hint" });
  if (hint) sitting.hint.value = { id: hint.id, token: session.news.value?.token ?? "" };
}

/** The option that is marked: the one that waits to be confirmed, a hint, or an answer that is being held. */
export function markedId(sitting: Sitting, { chosen }: Decision): string | null {
  const [news, hint] = [sitting.session.news.value, sitting.hint.value];
  return chosen?.id ?? (hint && hint.token === news?.token ? hint.id : (news?.held ?? null));
}

/** Where an option lies on the board. */
export function placeOf(sitting: Sitting, offer: Offer): number | null {
  return offer.place ?? sitting.session.scene.value?.pieces.find((piece) => piece.id === offer.piece)?.place ?? null;
}

/** A label without the letter that tells a terminal's user a card's colour. */
export function plainLabel(label: string): string {
  return label.replace(/^\[\w+\] /, "");
}
