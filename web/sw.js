// The service worker: keeps one whole version of the site, so that it starts with no network.
// A new version is fetched beside the old, and takes over only between visits.

/**
 * The build fills this in, and so does an export. Each file has the hash of its bytes. The page, which
 * a host may add to, and this script have none: they name the version in their text.
 * @type {{version: string, files: Record<string, string>}}
 */
const SITE = { version: '', files: {} };

/** The types of a worker cannot be checked in one project with those of a page. */
const worker = /** @type {any} */ (self);
const SCOPE = /** @type {string} */ (worker.registration.scope);

/** Other games on the same host have caches too, and some are made with Pegnova. */
const CACHE_PREFIX = `pegnova ${SCOPE} `;
const CACHE = CACHE_PREFIX + SITE.version;
/** Files with such names are stored only once they are used. */
const LANGUAGE_PREFIX = 'language-';

/**
 * Throws if the host has some other version of the file, as it may in the middle of an upload.
 * @param {string} name
 */
async function fetchChecked(name) {
  const integrity = SITE.files[name];
  const response = await fetch(name, { cache: 'no-cache', integrity });
  const body = await response.blob();

  const isThisVersion = integrity || (await body.text()).includes(SITE.version);
  if (!response.ok || !isThisVersion) throw new Error(`${name} is not of version ${SITE.version}`);
  // A page cannot be opened from a response that was redirected, so a plain one is made.
  return new Response(body);
}

/** @param {string[]} names */
async function store(names) {
  const responses = await Promise.all(names.map(fetchChecked));

  const cache = await caches.open(CACHE);
  await Promise.all(names.map((name, index) => cache.put(name, responses[index])));
}

/** All but the languages that no earlier version had stored. */
async function storeSite() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));

  /** @param {string} name */
  async function wasStored(name) {
    const copies = await Promise.all(ours.map((cacheName) => caches.match(name, { cacheName })));
    return copies.some(Boolean);
  }

  const needed = [];
  for (const name of Object.keys(SITE.files)) {
    if (!name.startsWith(LANGUAGE_PREFIX) || (await wasStored(name))) needed.push(name);
  }
  await store(needed);
}

async function dropOlderVersions() {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/**
 * The file of the site that a request is for, if it is for one.
 * @param {Request} request
 */
function fileAskedFor(request) {
  const [address] = request.url.split(/[?#]/);
  const name = decodeURI(address.slice(SCOPE.length)) || 'index.html';
  const isOurs = request.method === 'GET' && address.startsWith(SCOPE);
  return isOurs && Object.hasOwn(SITE.files, name) ? name : undefined;
}

/** @param {string} name */
async function answer(name) {
  const stored = await caches.match(name, { cacheName: CACHE });
  if (stored) return stored;

  // This is a language's first use, or something else has emptied the cache. If the host has a
  // newer version by now, its file will do until that takes over.
  await store([name]).catch(() => {});
  return (await caches.match(name, { cacheName: CACHE })) ?? fetch(name);
}

/**
 * A page that is starting asks for this. Another tab may be in mid-play, and then it has to wait.
 * @param {MessagePort} reply
 */
async function takeOverIfAlone(reply) {
  /** @type {{url: string}[]} */
  const pages = await worker.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const isAlone = pages.filter((page) => fileAskedFor(new Request(page.url))).length <= 1;

  reply.postMessage(isAlone);
  if (isAlone) await worker.skipWaiting();
}

/** @type {Record<string, (event: any) => void>} */
const listeners = {
  install: (event) => event.waitUntil(storeSite()),
  activate: (event) => event.waitUntil(dropOlderVersions()),
  message(event) {
    const { data, ports } = event;
    event.waitUntil(data.keep ? store(data.keep) : takeOverIfAlone(ports[0]));
  },
  fetch(event) {
    const name = fileAskedFor(event.request);
    if (name) event.respondWith(answer(name));
  },
};
for (const [type, listener] of Object.entries(listeners)) worker.addEventListener(type, listener);
