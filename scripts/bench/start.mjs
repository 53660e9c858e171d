// The size of the download, and the time from navigation to the title, beside an empty macroquad
// page.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { browser, finish, percentile, root } from './rig.mjs';

/**
 * @typedef {object} FirstFrame Times in milliseconds since navigation.
 * @property {number} ran When its script had run.
 * @property {number} rendered When the renderer had finished it.
 */

const ROUNDS = 9;
/** The files that a browser fetches, which the licences are not. */
const DOWNLOADED = /\.(html|css|js|svg|wasm)$/;
const AFTER_TITLE = /^rest-|^sw\.js$/;
const EMPTY_WASM = 'target/wasm/wasm32-unknown-unknown/web/examples/empty.wasm';
const EMPTY_PAGE =
  '<canvas id="glcanvas" style="position:fixed;inset:0;width:100%;height:100%"></canvas>' +
  '<script src="gl.js"></script>' +
  "<script>load('empty.wasm')</script>";

/** @param {string[]} names */
function gzippedMegabytes(names) {
  let bytes = 0;
  for (const name of names) {
    bytes += gzipSync(readFileSync(`dist/web/${name}`)).length;
  }
  return `${(bytes / 1e6).toFixed(3)} MB`;
}

function reportDownloadSize() {
  const names = readdirSync('dist/web').filter((name) => DOWNLOADED.test(name));
  const beforeTitle = names.filter((name) => !AFTER_TITLE.test(name));
  console.log(`download, gzipped: ${gzippedMegabytes(beforeTitle)} before the title`);
  console.log(`download, gzipped: ${gzippedMegabytes(names)} in all`);
}

function buildEmptySite() {
  mkdirSync('dist/empty', { recursive: true });
  copyFileSync('dist/web/gl.js', 'dist/empty/gl.js');
  execFileSync('npx', ['wasm-opt', EMPTY_WASM, '--strip-debug', '-o', 'dist/empty/empty.wasm']);
  writeFileSync('dist/empty/index.html', EMPTY_PAGE);
}

/** Runs in the page, and sets `window.firstFrame` once the game has drawn. */
function watchFirstFrame() {
  const requestFrame = requestAnimationFrame.bind(window);

  window.requestAnimationFrame = (callback) =>
    requestFrame((now) => {
      callback(now);
      const ran = performance.now();

      // On both pages, the first callback is miniquad's.
      if (window.firstFrame) return;

      // Reading a pixel waits for the renderer.
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      window.firstFrame = { ran, rendered: performance.now() };
    });
}

/**
 * @param {string} site A folder in dist/.
 * @returns {Promise<FirstFrame>}
 */
async function timeFirstFrame(site) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(watchFirstFrame);
  await page.goto(`${root}/${site}/`);

  const handle = await page.waitForFunction(() => window.firstFrame, null, { polling: 200 });
  const firstFrame = await handle.jsonValue();
  await page.close();
  return firstFrame;
}

/**
 * @param {FirstFrame[]} rounds
 * @param {keyof FirstFrame} moment
 */
function medianTime(rounds, moment) {
  const times = rounds.map((round) => round[moment]);
  return percentile(times, 0.5);
}

/**
 * @param {string} what
 * @param {number} gameMs
 * @param {number} emptyMs
 */
function reportStart(what, gameMs, emptyMs) {
  const game = `the title ${what} after ${gameMs.toFixed(0)} ms`;
  const empty = `an empty page after ${emptyMs.toFixed(0)} ms`;
  console.log(`${game}; ${empty} (${(gameMs / emptyMs).toFixed(1)} ×)`);
}

reportDownloadSize();
buildEmptySite();

const game = [];
const empty = [];
for (let round = 0; round < ROUNDS; round++) {
  game.push(await timeFirstFrame('web'));
  empty.push(await timeFirstFrame('empty'));
}

reportStart('takes input', medianTime(game, 'ran'), medianTime(empty, 'ran'));
reportStart('is rendered', medianTime(game, 'rendered'), medianTime(empty, 'rendered'));
await finish();
