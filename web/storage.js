// The game's share of localStorage. Other games on the same host use it too, so every key has a
// prefix.

/**
 * Turns the browser's refusal into one of two words, which the game explains.
 * @template T
 * @param {() => T} work
 * @returns {T}
 */
function guarded(work) {
  try {
    return work();
  } catch (cause) {
    const isFull = cause instanceof DOMException && cause.name === 'QuotaExceededError';
    throw new Error(isFull ? 'full' : 'blocked', { cause });
  }
}

/** The game calls these by name. */
export const storage = {
  /** Safari, and every browser on an iPhone, empties the storage of another site's frame as it quits. */
  isStorageBrief() {
    const ancestors = Array.from(location.ancestorOrigins ?? []);
    const isInOthersFrame = ancestors.some((origin) => origin !== location.origin);
    return isInOthersFrame && navigator.vendor.startsWith('Apple');
  },

  /**
   * @param {string} prefix
   * @param {string} key
   */
  load(prefix, key) {
    return guarded(() => localStorage.getItem(prefix + key));
  },

  /**
   * @param {string} prefix
   * @param {string} key
   * @param {string} text
   */
  store(prefix, key, text) {
    guarded(() => localStorage.setItem(prefix + key, text));
  },

  /**
   * @param {string} prefix
   * @param {string} key
   */
  remove(prefix, key) {
    guarded(() => localStorage.removeItem(prefix + key));
  },

  /**
   * Each key, with the length of its text.
   * @param {string} prefix
   */
  list(prefix) {
    const allKeys = guarded(() => Object.keys(localStorage));
    const ownKeys = allKeys.filter((key) => key.startsWith(prefix));

    return ownKeys.map((key) => {
      const text = localStorage.getItem(key) ?? '';
      return [key.slice(prefix.length), text.length];
    });
  },
};
