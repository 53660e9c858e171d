// The size of the download, and the time from navigation to the title, beside an empty macroquad page.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { browser, finish, percentile, root } from './rig.mjs';

const ROUNDS = 9;

const downloads = readdirSync('dist/web').filter((name) => /\.(html|css|js|svg|wasm)$/.test(name));
const bytes = downloads.reduce((sum, name) => sum + gzipSync(readFileSync(`dist/web/${name}`)).length, 0);
console.log(`download, gzipped: ${(bytes / 1e6).toFixed(3)} MB`);

mkdirSync('dist/empty', { recursive: true });
copyFileSync('dist/web/gl.js', 'dist/empty/gl.js');
execFileSync('npx', ['wasm-opt', 'target/wasm/wasm32-unknown-unknown/web/examples/empty.wasm', '--strip-debug', '-o', 'dist/empty/empty.wasm']);
const canvas = '<canvas id="glcanvas" style="position:fixed;inset:0;width:100%;height:100%"></canvas>';
writeFileSync('dist/empty/index.html', `${canvas}<script src="gl.js"></script><script>load('empty.wasm')</script>`);

/** Runs in the page: notes when the game's first frame has run, and when that frame has been rendered. */
function watchFirstFrame() {
  const request = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      callback(now);
      const ran = performance.now();
      if (window.firstFrame || callback.name !== 'animation') return;
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      window.firstFrame = [ran, performance.now()];
    });
}

/** @type {Record<string, number[][]>} */
const times = { web: [], empty: [] };
for (let round = 0; round < ROUNDS; round++) {
  for (const site of Object.keys(times)) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.addInitScript(watchFirstFrame);
    await page.goto(`${root}/${site}/`);
    times[site].push(await (await page.waitForFunction(() => window.firstFrame, null, { polling: 200 })).jsonValue());
    await page.close();
  }
}
for (const [index, what] of ['takes input', 'is rendered'].entries()) {
  const [game, empty] = [times.web, times.empty].map((runs) => percentile(runs.map((run) => run[index]), 0.5));
  console.log(`the title ${what} after ${game.toFixed(0)} ms; an empty page after ${empty.toFixed(0)} ms (${(game / empty).toFixed(1)} ×)`);
}
await finish();
