export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

const LIST = new Intl.ListFormat("en-GB");

export function listed(words: string[]): string {
  return LIST.format(words);
}

/** "hunter1" reads "Hunter 1". */
export function seatName(seat: string): string {
  return capital(seat.replace(/(\D)(\d+)$/, "$1 $2"));
}

export function dated(milliseconds: number): string {
  return new Date(milliseconds).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

/** The class names that are not false. */
export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}

export function playerCounts(players: number[]): string {
  const [fewest, most] = [players[0] ?? 0, players.at(-1) ?? 0];
  const counts = most - fewest + 1 > players.length ? players.join(", ") : fewest === most ? most : `${fewest}–${most}`;
  return `${counts} ${most === 1 ? "player" : "players"}`;
}
