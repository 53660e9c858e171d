// Fetches the game's files.

/**
 * Reads the whole file, whatever type the server says it is.
 * @param {string} path
 * @param {(received: number) => void} onProgress
 * @param {Promise<Response>} [request] One that has been made already.
 * @returns {Promise<ArrayBuffer>}
 */
export async function download(path, onProgress, request = fetch(path)) {
  const response = await request;
  if (!response.ok || !response.body) throw new Error(`${path}: the server answered ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  for (let received = 0; ; ) {
    const { done, value } = await reader.read();
    if (done) return new Blob(chunks).arrayBuffer();
    chunks.push(value);
    onProgress((received += value.length));
  }
}

/**
 * Runs a classic script.
 * @param {string} src
 * @returns {Promise<unknown>}
 */
export function loadScript(src) {
  return new Promise((onload, reject) => {
    const onerror = () => reject(new Error(`${src} did not load`));
    document.head.append(Object.assign(document.createElement('script'), { src, onload, onerror }));
  });
}
