import { type Signal, useSignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** The size of an element's contents, as it last was in sight. */
export function useSize(element: RefObject<HTMLElement | null>): Signal<{ width: number; height: number } | null> {
  const size = useSignal<{ width: number; height: number } | null>(null);
  useLayoutEffect(() => {
    const resizes = new ResizeObserver(([entry]) => {
      if (entry?.contentRect.width) size.value = entry.contentRect;
    });
    if (element.current) resizes.observe(element.current);
    return () => resizes.disconnect();
  }, []);
  return size;
}
