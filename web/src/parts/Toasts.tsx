// Short news that goes away by itself.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

const MOST_SHOWN = 2;
const shown = signal<string[]>([]);

export function toast(words: string): void {
  shown.value = [...shown.value.filter((other) => other !== words), words].slice(-MOST_SHOWN);
  const dismiss = (): void => {
    shown.value = shown.value.filter((other) => other !== words);
  };
  setTimeout(dismiss, 3_000 + 50 * words.length);
}

/** What one player was told is not for the next who holds the device. */
export function clearToasts(): void {
  shown.value = [];
}

export function Toasts(): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  // Showing a popover anew puts it above any open dialog.
  useEffect(() => {
    element.current?.togglePopover?.(false);
    element.current?.togglePopover?.(true);
  }, [shown.value]);
  return (
    <div class="toasts" role="status" popover="manual" ref={element}>
      {shown.value.map((words) => (
        <p key={words}>{words}</p>
      ))}
    </div>
  );
}
