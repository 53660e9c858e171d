// What the browser benchmarks share: a page whose clock and sound they drive, and replays to play
// in it.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { dispatchDrop, finishLoading, launch, takeOverClock } from '../browser.mjs';
import { files, listen } from '../serve.mjs';

/** @typedef {import('playwright-core').Page} Page */

/** `playUntil` gives up after this many frames. */
const MAX_FRAMES = 50_000;
/** Room for all the events of a long game. */
const MAX_OUTPUT_BYTES = 1 << 30;

const serve = files('dist');
const server = await listen((request, response) => {
  // Isolation gives the page a 5-microsecond timer.
  response.setHeader('cross-origin-opener-policy', 'same-origin');
  response.setHeader('cross-origin-embedder-policy', 'require-corp');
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

/**
 * @param {number[]} numbers
 * @param {number} share From 0 for the least to 1 for the greatest.
 */
export function percentile(numbers, share) {
  const sorted = numbers.toSorted((a, b) => a - b);
  return sorted[Math.floor(share * (sorted.length - 1))];
}

/** Runs in the page. Sound follows the page's clock, and is made but not played. */
function muteSound() {
  Object.defineProperties(BaseAudioContext.prototype, {
    currentTime: { get: () => performance.now() / 1000 },
    state: { get: () => 'running' },
  });
  AudioBufferSourceNode.prototype.start = () => {};
}

/**
 * Runs in the page. Every draw call is made, but on one pixel, so that a software renderer does not
 * take the processor from the script.
 */
function drawOnePixel() {
  const { scissor } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.scissor = function () {
    scissor.call(this, 0, 0, 1, 1);
  };
}

/** Runs in the page, and gives it `timeFrame`. */
function addFrameTimer() {
  const pixel = new Uint8Array(4);

  /**
   * Runs a frame, and returns its script time.
   * @param {number} rate
   */
  function timeFrame(rate) {
    const [time] = runFrames(1, rate);
    // This waits for the renderer, so that a backlog is never counted.
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
    return time;
  }

  Object.assign(window, { timeFrame });
}

/**
 * Opens the game with its sound on.
 * @param {string} query
 * @returns {Promise<Page>}
 */
export async function open(query, viewport = { width: 1280, height: 720 }) {
  const page = await browser.newPage({ viewport });
  for (const script of [takeOverClock, muteSound, drawOnePixel, addFrameTimer]) {
    await page.addInitScript(script);
  }

  await page.goto(`${root}/web/?${query}`);
  await finishLoading(page);

  // Any key starts the sound, and this one does nothing else.
  await page.keyboard.press('Control');
  return page;
}

/**
 * Runs frames until `test` holds, and returns the script time of each.
 * @param {Page} page
 * @param {string} test An expression of `status`, and of `count`, the frames run so far.
 * @param {string} [beforeFrame] A statement to run before each frame.
 * @param {number} [rate] Frames a second.
 * @returns {Promise<number[]>}
 */
export function playUntil(page, test, beforeFrame = '', rate = 60) {
  return page.evaluate(`(async () => {
    const times = [];
    for (let count = 0; ; count++) {
      const status = pegnova.status();
      if (${test}) return times;
      if (count > ${MAX_FRAMES}) throw new Error('gave up at ' + JSON.stringify(status));

      ${beforeFrame};
      times.push(timeFrame(${rate}));

      // A browser collects garbage and optimises code between tasks.
      await new Promise((resume) => scheduler.postTask(resume));
    }
  })()`);
}

/**
 * @param {Page} page
 * @returns {Promise<any>}
 */
export function statusOf(page) {
  return page.evaluate(() => window.pegnova.status());
}

/**
 * Clicks a button. The next frame acts on it.
 * @param {Page} page
 * @param {string} label
 */
export async function click(page, label) {
  const { buttons } = await statusOf(page);
  const { x, y, width, height } = buttons.find((/** @type {any} */ it) => it.label === label);
  await page.mouse.click(x + width / 2, y + height / 2);
}

/**
 * Writes a JSON file that lasts until `finish`, and returns its path.
 * @param {string} name
 * @param {object} value
 */
export function scratchFile(name, value) {
  const path = join(scratch, name);
  writeFileSync(path, JSON.stringify(value));
  return path;
}

/**
 * Plays a level on the desktop, opens the replay in a page, and returns that with the game's
 * events.
 * @param {string | object} level An id, or a level file.
 * @param {...string} flags
 */
export async function watch(level, ...flags) {
  const idOrPath = typeof level === 'string' ? level : scratchFile('level.json', level);
  const replay = join(scratch, 'game.replay');
  const args = ['sim', idOrPath, '--record', replay, ...flags];
  const output = execFileSync('target/debug/pegnova', args, {
    encoding: 'utf8',
    maxBuffer: MAX_OUTPUT_BYTES,
  });
  const lines = output.trim().split('\n');
  const events = lines.map((line) => JSON.parse(line));

  const page = await open('');
  await page.evaluate(dispatchDrop, { name: 'game.replay', bytes: [...readFileSync(replay)] });
  await playUntil(page, "status.scene === 'replay'");
  return { page, events };
}
