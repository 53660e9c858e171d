// Writes into a built site what its page and its service worker have to know of its files.
// Usage: node scripts/stamp-site.mjs FOLDER

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** These cannot be given a hash, so they name the version in their text. */
const STAMPED = ['index.html', 'sw.js'];
/** The scripts that are not modules. */
const CLASSIC = ['boot.js', 'gl.js', 'sw.js'];

const [folder] = process.argv.slice(2);
const names = readdirSync(folder).sort();

/** @param {Buffer | string} bytes */
function hash(bytes) {
  return createHash('sha256').update(bytes);
}

/**
 * @param {string} name
 * @param {[string | RegExp, string][]} changes
 */
function rewrite(name, changes) {
  let text = readFileSync(join(folder, name), 'utf8');
  for (const [old, replacement] of changes) text = text.replace(old, replacement);
  writeFileSync(join(folder, name), text);
}

const hashes = names.map((name) => hash(readFileSync(join(folder, name))).digest('base64'));
const version = hash(hashes.join()).digest('hex').slice(0, 16);
const files = Object.fromEntries(
  names.map((name, index) => [name, STAMPED.includes(name) ? '' : `sha256-${hashes[index]}`]),
);

rewrite('sw.js', [[/^const SITE = .*/m, `const SITE = ${JSON.stringify({ version, files })};`]]);

// Otherwise each script would be found only once the one that imports it had arrived.
const modules = names.filter((name) => name.endsWith('.js') && !CLASSIC.includes(name));
const preloads = [
  '<link rel="preload" href="gl.js" as="script" />',
  ...modules.map((name) => `<link rel="modulepreload" href="${name}" />`),
];

rewrite('index.html', [
  ['</head>', `${preloads.join('')}</head>`],
  ['data-version=""', `data-version="${version}"`],
  // A host that compresses on the fly hides the size, and the loading bar needs it.
  ['data-wasm-bytes="0"', `data-wasm-bytes="${statSync(join(folder, 'pegnova.wasm')).size}"`],
  // The Workshop exports a game from the site's own files.
  ['data-files=""', `data-files="${names.join(' ')}"`],
]);
