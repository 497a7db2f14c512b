// What has been typed and is not on disk yet. The browser keeps it through a closed tab and a killed server.

import { newTicket } from "../link/memory";
import type { Edit } from "../wire";

const TAB = newTicket();

const prefixOf = (work: string): string => `huntmaster typed ${work} `;

/** With no text, nothing is left to keep. Returns false if the browser refuses. */
export function stash(work: string, edit: Edit | { file: string }): boolean {
  const item = `${prefixOf(work)}${TAB} ${edit.file}`;
  try {
    if ("text" in edit) localStorage.setItem(item, JSON.stringify(edit));
    else localStorage.removeItem(item);
    return true;
  } catch {
    return false;
  }
}

/** What other tabs have left, each with the way to drop it once it is on disk. */
export function leftOver(work: string): { edit: Edit; drop: () => void }[] {
  try {
    const items = Object.entries<string>(localStorage).filter(([item]) => item.startsWith(prefixOf(work)));
    return items.map(([item, stored]) => ({
      edit: JSON.parse(stored),
      drop: () => localStorage.getItem(item) === stored && localStorage.removeItem(item),
    }));
  } catch {
    return [];
  }
}
