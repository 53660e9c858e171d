// The Workshop's projects, in IndexedDB, which has room for media. The game cannot wait for that, so
// it reads and writes a copy in memory, and each change is sent on behind.

const DATABASE = 'pegnova-projects';
const STORE = 'files';
const RETRY_MS = 3000;

/** @type {Map<string, Uint8Array>} */
const copy = new Map();
/** @type {Set<string>} The keys whose latest change has not been sent. */
const unsent = new Set();
/** @type {BroadcastChannel | undefined} Keeps the copies of other tabs up to date. */
let otherTabs;

/** @type {Promise<IDBDatabase> | undefined} */
let database;
let isLoaded = false;
let isSending = false;
/** @type {string | undefined} Why something is not stored. */
let failure;

/** @param {IDBTransaction} transaction */
function completion(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @param {unknown} cause */
function noteFailure(cause) {
  const isFull = cause instanceof DOMException && cause.name === 'QuotaExceededError';
  failure = `the browser’s storage is ${isFull ? 'full' : 'blocked'}. Use Save as a zip.`;
}

/**
 * @param {string} key
 * @param {Uint8Array | undefined} bytes
 */
function updateCopy(key, bytes) {
  if (bytes) copy.set(key, bytes);
  else copy.delete(key);
}

async function load() {
  const request = indexedDB.open(DATABASE);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  await new Promise((resolve, reject) => {
    request.onsuccess = resolve;
    request.onerror = () => reject(request.error);
  });

  otherTabs = new BroadcastChannel(DATABASE);
  otherTabs.onmessage = ({ data: [key, bytes] }) => updateCopy(key, bytes);

  const transaction = request.result.transaction(STORE);
  const keys = transaction.objectStore(STORE).getAllKeys();
  const values = transaction.objectStore(STORE).getAll();
  await completion(transaction);
  for (const [index, key] of keys.result.map(String).entries()) {
    if (!unsent.has(key)) copy.set(key, values.result[index]);
  }
  return request.result;
}

function openDatabase() {
  if (!database) {
    database = load();
    database.catch(noteFailure).finally(() => {
      isLoaded = true;
    });
  }
  return database;
}

/** All that one frame changed goes in one transaction, so a rename is stored whole or not at all. */
async function send() {
  const transaction = (await openDatabase()).transaction(STORE, 'readwrite');
  const keys = [...unsent];
  unsent.clear();

  try {
    for (const key of keys) {
      if (copy.has(key)) transaction.objectStore(STORE).put(copy.get(key), key);
      else transaction.objectStore(STORE).delete(key);
    }
    await completion(transaction);
  } catch (cause) {
    for (const key of keys) unsent.add(key);
    throw cause;
  }
  for (const key of keys) otherTabs?.postMessage([key, copy.get(key)]);
}

async function sendAll() {
  isSending = true;
  while (unsent.size > 0) {
    try {
      await send();
      failure = undefined;
    } catch (cause) {
      noteFailure(cause);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
  isSending = false;
}

/** The game calls these by name. */
export const projects = {
  /** The first call starts loading them. */
  areProjectsLoaded() {
    openDatabase();
    return isLoaded;
  },

  projectsFailure: () => failure,

  listProjectFiles: () => [...copy].map(([key, bytes]) => [key, bytes.length]),

  /** @param {string} key */
  hasProjectFile: (key) => copy.has(key),

  /** @param {string} key */
  loadProjectFile: (key) => copy.get(key),

  /**
   * @param {string} key
   * @param {Uint8Array} [bytes] Left out, the file is removed.
   */
  storeProjectFile(key, bytes) {
    updateCopy(key, bytes);
    unsent.add(key);
    if (!isSending) sendAll();
  },
};
