// Prints the script time of a frame in Chromium, with the page's clock held to 60 frames a second.
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { launch, skipUntil, takeOverClock } from './browser.mjs';
import { files, listen } from './serve.mjs';

const FRAMES = 60;

const downloads = readdirSync('dist/web').filter((name) => /\.(html|css|js|svg|wasm)$/.test(name));
const bytes = downloads.reduce((sum, name) => sum + gzipSync(readFileSync(`dist/web/${name}`)).length, 0);
console.log(`download, gzipped: ${(bytes / 1e6).toFixed(2)} MB`);

const server = await listen(files('dist/web'));
const browser = await launch();
for (const query of ['stress=10000', 'level=strike-06&seed=1', 'level=classic-10&seed=1']) {
  const page = await browser.newPage({ viewport: { width: 540, height: 720 } });
  await page.addInitScript(takeOverClock);
  await page.goto(`http://127.0.0.1:${server.port}/?${query}`);
  await skipUntil(page, (status) => status.tick > 600);
  const times = [];
  // Reading a pixel waits for the renderer, so that a backlog never counts as script time.
  const frame = '(() => { const [time] = runFrames(1, 60); gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4)); return time; })()';
  while (times.length < FRAMES) times.push(Number(await page.evaluate(frame)));
  console.log(`${query}: ${times.toSorted((a, b) => a - b)[FRAMES / 2].toFixed(1)} ms a frame`);
  await page.close();
}
await browser.close();
server.close();
