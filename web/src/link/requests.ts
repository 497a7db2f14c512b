// The host's requests by HTTP.

/** The server has answered, and said no. Any other error means that it cannot be reached. */
export class Refused extends Error {}

/** A browser sends no more than this for a tab that is closing. */
const LARGEST_KEPT_ALIVE = 15_000;

export async function post<T>(path: string, key: string, body: string | Blob): Promise<T> {
  const keepalive = document.hidden && typeof body === "string" && body.length < LARGEST_KEPT_ALIVE;
  const response = await fetch(path, { method: "POST", headers: { authorization: `Bearer ${key}` }, body, keepalive });
  if (response.ok) return response.json();
  const words = await response.text();
  throw response.status < 502 ? new Refused(words) : new Error(words);
}

export function wordsOf(error: unknown): string {
  return error instanceof Refused ? error.message : "The server cannot be reached.";
}
