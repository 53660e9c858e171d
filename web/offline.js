// The page's side of playing with no network. The other is sw.js.

/** A page does not wait longer than this for a new version to take over. */
const TAKEOVER_MS = 3000;

/** In a frame, the host decides where the game's files are and how long they last. */
function serviceWorkers() {
  try {
    return window.top === window ? navigator.serviceWorker : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Before the game starts: if a new version is waiting and no other tab is playing, reloads into it.
 * @returns {Promise<boolean>} Whether the page is about to reload.
 */
export async function takeWaitingUpdate() {
  const workers = serviceWorkers();
  if (!workers?.controller) return false;
  const waiting = (await workers.getRegistration())?.waiting;
  if (!waiting) return false;

  const hasTakenOver = await new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data: isAlone }) => isAlone || resolve(false);
    workers.addEventListener('controllerchange', () => resolve(true));
    setTimeout(resolve, TAKEOVER_MS, false);
    waiting.postMessage('take over', [port2]);
  });
  if (hasTakenOver) location.reload();
  return hasTakenOver;
}

/** @type {string[]} The files of the language in use. */
let languageFiles = [];

/**
 * Has these kept with the rest of the site. One that is fetched once the worker runs is kept anyway.
 * @param {string[]} names
 */
export function keepLanguage(names) {
  languageFiles = names;
}

/** Once the title shows: has the site stored. Where that is not allowed, the game plays on as it is. */
export async function keepForOffline() {
  try {
    const registration = await serviceWorkers()?.register('sw.js', { updateViaCache: 'none' });
    registration?.installing?.postMessage({ keep: languageFiles });
  } catch {
    // Some browsers refuse only now.
  }
}
