// Serves a folder on this machine alone. Usage: node scripts/serve.mjs FOLDER [PORT]
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, normalize } from 'node:path';
import { pathToFileURL } from 'node:url';

/** @type {Record<string, string>} */
const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

/**
 * Answers a request from the files in `folder`, as if that were at `prefix`.
 * @param {string} folder
 * @param {string} [prefix]
 * @returns {import('node:http').RequestListener}
 */
export function files(folder, prefix = '/') {
  return async (request, response) => {
    const path = normalize((request.url ?? '/').split('?')[0]).replace(/\/$/, '/index.html');
    const file = join(folder, path.slice(prefix.length));
    const body = path.startsWith(prefix) ? await readFile(file).catch(() => null) : null;
    const headers = { 'content-type': TYPES[extname(file)] ?? 'text/plain', 'cache-control': 'no-store' };
    response.writeHead(body ? 200 : 404, headers).end(body);
  };
}

/**
 * Listens on loopback, on any free port unless one is given.
 * @param {import('node:http').RequestListener} answer
 * @param {number} [port]
 * @returns {Promise<{port: number, close: () => void}>}
 */
export async function listen(answer, port = 0) {
  const server = createServer(answer).listen(port, '127.0.0.1');
  await once(server, 'listening');
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  return { port: address.port, close: () => server.close().closeAllConnections() };
}

if (process.argv[1] && import.meta.url === pathToFileURL(process.argv[1]).href) {
  const [folder, wanted = '8080'] = process.argv.slice(2);
  const { port } = await listen(files(folder), Number(wanted)).catch(() => listen(files(folder)));
  console.log(`\nPlay Pegnova at http://127.0.0.1:${port}/  (Ctrl+C stops it)`);
}
