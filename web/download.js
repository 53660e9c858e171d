// Fetches the game's files.

/**
 * @param {string} path
 * @returns {Promise<ArrayBuffer>}
 */
export async function download(path) {
  const body = bodyOf(path, await fetch(path));
  return new Response(body).arrayBuffer();
}

/**
 * Compiles a module as it arrives, whatever type the server says it is.
 * @param {string} path
 * @param {Promise<Response>} request
 * @param {(receivedBytes: number) => void} [onProgress]
 * @returns {Promise<WebAssembly.Module>}
 */
export async function compile(path, request, onProgress = () => {}) {
  let receivedBytes = 0;
  const counter = new TransformStream({
    transform(chunk, controller) {
      receivedBytes += chunk.length;
      onProgress(receivedBytes);
      controller.enqueue(chunk);
    },
  });

  const body = bodyOf(path, await request).pipeThrough(counter);
  const headers = { 'content-type': 'application/wasm' };
  return WebAssembly.compileStreaming(new Response(body, { headers }));
}

/**
 * @param {string} path
 * @param {Response} response
 */
function bodyOf(path, response) {
  if (!response.ok || !response.body) {
    throw new Error(`${path}: the server answered ${response.status}`);
  }
  return response.body;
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
