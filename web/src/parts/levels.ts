// The bots that a seat can be given, by the names that the server knows.

export const LEVELS = [
  ["easy", "Easy"],
  ["greedy", "Normal"],
  ["search", "Hard"],
] as const;

/** The server names a bot that searches with its budget, as in `search:300`. */
export const levelOf = (bot: string): string | undefined => LEVELS.find(([kind]) => bot.startsWith(kind))?.[1];
