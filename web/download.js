// Fetches the game's files.

/**
 * Reads the whole file, whatever type the server says it is.
 * @param {string} path
 * @param {(receivedBytes: number) => void} onProgress
 * @param {Promise<Response>} [request] One that has been made already.
 * @returns {Promise<ArrayBuffer>}
 */
export async function download(path, onProgress, request = fetch(path)) {
  const response = await request;
  if (!response.ok || !response.body) {
    throw new Error(`${path}: the server answered ${response.status}`);
  }

  const reader = response.body.getReader();
  const chunks = [];
  let receivedBytes = 0;
  while (true) {
    const { done, value: chunk } = await reader.read();
    if (done) return new Blob(chunks).arrayBuffer();

    chunks.push(chunk);
    receivedBytes += chunk.length;
    onProgress(receivedBytes);
  }
}

/**
 * Runs a classic script.
 * @param {string} src
 * @returns {Promise<unknown>}
 */
export function loadScript(src) {
  return new Promise((resolve, reject) => {
    const script = document.createElement('script');
    script.src = src;
    script.onload = resolve;
    script.onerror = () => reject(new Error(`${src} did not load`));
    document.head.append(script);
  });
}
