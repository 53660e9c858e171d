// The game's share of localStorage. Other games on the same host use it too, so every key has a prefix.

const PREFIX = 'pegnova/';

/**
 * Turns the browser's refusal into a reason that a player can act on.
 * @template T
 * @param {() => T} work
 * @returns {T}
 */
function guarded(work) {
  try {
    return work();
  } catch (cause) {
    const full = cause instanceof DOMException && cause.name === 'QuotaExceededError';
    throw new Error(`the browser’s storage is ${full ? 'full' : 'blocked'}. Options has Export.`, { cause });
  }
}

export const storage = {
  /** @param {string} key */
  load: (key) => guarded(() => localStorage.getItem(PREFIX + key)),
  /** @type {(key: string, text: string) => void} */
  store: (key, text) => guarded(() => localStorage.setItem(PREFIX + key, text)),
  /** @param {string} key */
  remove: (key) => guarded(() => localStorage.removeItem(PREFIX + key)),
  /** Each key, with the length of its text. */
  list: () =>
    guarded(() => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))).map((key) => [
      key.slice(PREFIX.length),
      localStorage.getItem(key)?.length ?? 0,
    ]),
};
