// Serves a folder on this machine alone. Usage: node scripts/serve.mjs FOLDER [PORT]
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, normalize } from 'node:path';
import { pathToFileURL } from 'node:url';

/** Asks the system to choose. */
const ANY_FREE_PORT = 0;

/** @type {Record<string, string>} */
const CONTENT_TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.json': 'application/json',
  '.png': 'image/png',
  '.wasm': 'application/wasm',
};

/**
 * The path of the file that a URL asks for, with any `..` resolved.
 * @param {string} url
 */
function requestedPath(url) {
  const [path] = url.split('?');
  return normalize(path).replace(/\/$/, '/index.html');
}

/**
 * Answers a request from the files in `folder`, as if that were at `prefix`.
 * @param {string} folder
 * @param {string} [prefix]
 * @returns {import('node:http').RequestListener}
 */
export function files(folder, prefix = '/') {
  return async (request, response) => {
    const path = requestedPath(request.url ?? '/');
    const file = join(folder, path.slice(prefix.length));

    let body = null;
    if (path.startsWith(prefix)) {
      body = await readFile(file).catch(() => null);
    }

    response.writeHead(body ? 200 : 404, {
      'content-type': CONTENT_TYPES[extname(file)] ?? 'text/plain',
      'cache-control': 'no-store',
    });
    response.end(body);
  };
}

/**
 * Listens on loopback, on any free port unless one is given.
 * @param {import('node:http').RequestListener} answer
 * @param {number} [port]
 * @returns {Promise<{port: number, close: () => void}>}
 */
export async function listen(answer, port = ANY_FREE_PORT) {
  const server = createServer(answer);
  server.listen(port, '127.0.0.1');
  await once(server, 'listening');

  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  return {
    port: address.port,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

async function main() {
  const [folder, wantedPort = '8080'] = process.argv.slice(2);
  const fromFolder = files(folder);

  /** @type {import('node:http').RequestListener} */
  function answer(request, response) {
    // A service worker would go on showing the build before the latest.
    if (request.headers['service-worker']) response.writeHead(404).end();
    else fromFolder(request, response);
  }

  // If that port is taken, any other will do.
  const server = await listen(answer, Number(wantedPort)).catch(() => listen(answer));
  console.log(`\nPlay Pegnova at http://127.0.0.1:${server.port}/  (Ctrl+C stops it)`);
}

const entryScript = process.argv[1];
if (entryScript && import.meta.url === pathToFileURL(entryScript).href) await main();
