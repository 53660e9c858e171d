// The game's share of localStorage. Other games on the same host use it too, so every key has a prefix.

let prefix = '';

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
  /** @param {string} own */
  usePrefix: (own) => void (prefix = own),
  /** @param {string} key */
  load: (key) => guarded(() => localStorage.getItem(prefix + key)),
  /** @type {(key: string, text: string) => void} */
  store: (key, text) => guarded(() => localStorage.setItem(prefix + key, text)),
  /** @param {string} key */
  remove: (key) => guarded(() => localStorage.removeItem(prefix + key)),
  /** Each key, with the length of its text. */
  list: () =>
    guarded(() => Object.keys(localStorage).filter((key) => key.startsWith(prefix))).map((key) => [
      key.slice(prefix.length),
      localStorage.getItem(key)?.length ?? 0,
    ]),
};
