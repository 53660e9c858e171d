// What the browser benchmarks share: a page whose clock and sound they drive, and replays to play in it.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launch, takeOverClock, until } from '../browser.mjs';
import { files, listen } from '../serve.mjs';

/** @typedef {import('playwright-core').Page} Page */

const serve = files('dist');
const server = await listen((request, response) => {
  // Isolation gives the page a 5-microsecond timer.
  response.setHeader('cross-origin-opener-policy', 'same-origin').setHeader('cross-origin-embedder-policy', 'require-corp');
  serve(request, response);
});
const scratch = mkdtempSync(join(tmpdir(), 'pegnova-'));
export const browser = await launch();
export const root = `http://127.0.0.1:${server.port}`;

export async function finish() {
  await browser.close();
  server.close();
  rmSync(scratch, { recursive: true });
}

/** @type {(numbers: number[], share: number) => number} */
export const percentile = (numbers, share) => numbers.toSorted((a, b) => a - b)[Math.floor(share * (numbers.length - 1))];

/**
 * Runs in the page. Sound follows the page's clock, and is made but not played. Every draw call is made, but on one
 * pixel, so that a software renderer does not take the processor from the script.
 */
function muffle() {
  Object.defineProperty(BaseAudioContext.prototype, 'currentTime', { get: () => performance.now() / 1000 });
  Object.defineProperty(BaseAudioContext.prototype, 'state', { get: () => 'running' });
  AudioBufferSourceNode.prototype.start = () => {};
  const { scissor } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.scissor = function () {
    scissor.call(this, 0, 0, 1, 1);
  };
  const pixel = new Uint8Array(4);
  /** @type {(rate?: number) => number} Waits for the renderer afterwards, so that a backlog is never counted. */
  const frame = (rate = 60) => {
    const [time] = runFrames(1, rate);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
    return time;
  };
  Object.assign(window, { frame });
}

/**
 * Opens the game with its sound on.
 * @param {string} query
 * @returns {Promise<Page>}
 */
export async function open(query, viewport = { width: 1280, height: 720 }) {
  const page = await browser.newPage({ viewport });
  await page.addInitScript(takeOverClock);
  await page.addInitScript(muffle);
  await page.goto(`${root}/web/?${query}`);
  await until(() => page.evaluate(() => (runFrames(1, 60), window.pegnova?.status())), (it) => it.scene !== 'loading');
  await page.keyboard.press('Control');
  return page;
}

/**
 * Runs frames until `test` holds, and returns the script time of each.
 * @param {Page} page
 * @param {string} test An expression of `status` and `count`.
 * @param {string} [each] A statement to run before each frame.
 * @returns {Promise<number[]>}
 */
export function playUntil(page, test, each = '', rate = 60) {
  return page.evaluate(`(async () => {
    const times = [];
    for (let count = 0, status = pegnova.status(); !(${test}); count++, status = pegnova.status()) {
      if (count > 50000) throw new Error('gave up at ' + JSON.stringify(status));
      ${each};
      times.push(frame(${rate}));
      // A browser collects garbage and optimises code between tasks.
      await new Promise((resume) => scheduler.postTask(resume));
    }
    return times;
  })()`);
}

/**
 * Clicks a button. The next frame acts on it.
 * @param {Page} page
 * @param {string} label
 */
export async function click(page, label) {
  const { buttons } = await page.evaluate(() => window.pegnova.status());
  const { x, y, width, height } = buttons.find((/** @type {any} */ it) => it.label === label);
  await page.mouse.click(x + width / 2, y + height / 2);
}

/**
 * Writes a JSON file that lasts until `finish`, and returns its path.
 * @param {string} name
 * @param {object} value
 */
export function scratchFile(name, value) {
  writeFileSync(join(scratch, name), JSON.stringify(value));
  return join(scratch, name);
}

/**
 * Plays a level on the desktop, opens the replay in a page, and returns that with the game's events.
 * @param {string | object} level An id, or a level file.
 * @param {...string} flags
 */
export async function watch(level, ...flags) {
  const replay = join(scratch, 'game.replay');
  const words = ['sim', typeof level === 'string' ? level : scratchFile('level.json', level), '--record', replay, ...flags];
  const lines = execFileSync('target/debug/pegnova', words, { encoding: 'utf8', maxBuffer: 1 << 30 });
  const page = await open('');
  await page.evaluate((bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], 'game.replay'));
    window.dispatchEvent(new DragEvent('drop', { dataTransfer }));
  }, [...readFileSync(replay)]);
  await playUntil(page, "status.scene === 'replay'");
  return { page, events: lines.trim().split('\n').map((line) => JSON.parse(line)) };
}
