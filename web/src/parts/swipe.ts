// Swiping a button up. It takes a longer and straighter move than a finger makes by accident.

type Pointer = PointerEvent & { currentTarget: HTMLElement };

const LENGTH = 48;
const SLACK = 8;

let start: { x: number; y: number } | null = null;

function rise({ clientX, clientY }: Pointer): number {
  const up = start ? start.y - clientY : 0;
  return start && up > Math.max(SLACK, Math.abs(clientX - start.x)) ? up : 0;
}

function letGo({ currentTarget }: Pointer): void {
  start = null;
  currentTarget.style.translate = "";
  currentTarget.removeAttribute("data-swiped");
}

/** A browser follows a drag with a click, which must not count as a tap. */
function swallowTheClick(): void {
  const life = new AbortController();
  addEventListener("click", (event) => event.stopPropagation(), { capture: true, signal: life.signal });
  setTimeout(() => life.abort());
}

/** The handlers that make a button follow the finger, and act once it is let go high enough. */
export function swiping(action: () => unknown): Record<string, (event: Pointer) => void> {
  return {
    onPointerDown: (event) => {
      start = { x: event.clientX, y: event.clientY };
    },
    onPointerMove: (event) => {
      const [up, button] = [event.buttons ? rise(event) : 0, event.currentTarget];
      if (up > 0) button.setPointerCapture(event.pointerId);
      button.style.translate = up > 0 ? `0 ${-Math.min(up, LENGTH) / 2}px` : "";
      button.toggleAttribute("data-swiped", up >= LENGTH);
    },
    onPointerUp: (event) => {
      const up = rise(event);
      letGo(event);
      if (up > 0 && event.pointerType === "mouse") swallowTheClick();
      if (up >= LENGTH) action();
    },
    onPointerCancel: letGo,
  };
}
