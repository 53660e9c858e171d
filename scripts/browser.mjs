// Starts Chromium and drives the game in it, for tests, screenshots and benchmarks.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';

/** @typedef {import('playwright-core').Page} Page */
/** @typedef {import('playwright-core').Frame} Frame */

/** How long to wait for anything before giving up. */
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120_000);
const POLL_MS = 25;
/** The game has acted on an input after this many frames. */
const REACTION_FRAMES = 2;
/** `skipUntil` gives up after this many frames, which is over half an hour of play. */
const MAX_SKIPPED_FRAMES = 20_000;
const CHROMIUM_NAMES = ['chromium', 'google-chrome', 'chromium-browser'];

/** @returns {string | undefined} */
function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const paths = CHROMIUM_NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return paths.find(existsSync);
}

/** How to start the Chromium named by `CHROMIUM`, or the first one on `PATH`. */
export function launchOptions() {
  return {
    executablePath: process.env.CHROMIUM ?? findChromium(),
    args: ['--disable-quic', '--disable-background-networking', '--enable-unsafe-swiftshader'],
  };
}

export function launch() {
  return chromium.launch(launchOptions());
}

/**
 * Polls until `test` accepts what `read` gives. Software rendering is slow, so nothing waits for a
 * fixed time.
 * @template T
 * @param {() => Promise<T | undefined>} read
 * @param {(value: T) => unknown} test
 * @returns {Promise<T>}
 */
export async function until(read, test) {
  const deadline = Date.now() + PATIENCE_MS;
  while (true) {
    const value = await read();
    if (value && test(value)) return value;

    if (Date.now() > deadline) {
      throw new Error(`gave up waiting for ${test}; last saw ${JSON.stringify(value)}`);
    }
    await sleep(POLL_MS);
  }
}

/** The game in a page, worked with real mouse and key events. */
export class Player {
  /**
   * @param {Page} page
   * @param {Page | Frame} [frame] The frame that holds the game.
   * @param {{x: number, y: number}} [origin] Where that frame is on the page.
   */
  constructor(page, frame = page, origin = { x: 0, y: 0 }) {
    this.page = page;
    this.frame = frame;
    this.origin = origin;
  }

  /** @returns {Promise<any>} */
  status() {
    return this.frame.evaluate(() => window.pegnova?.status());
  }

  /** @param {(status: any) => unknown} test */
  until(test) {
    return until(() => this.status(), test);
  }

  /** @param {string} name */
  scene(name) {
    return this.until((status) => status.scene === name);
  }

  /** @param {number} count */
  async frames(count) {
    for (let frame = 0; frame < count; frame++) {
      await this.frame.evaluate(() => new Promise(requestAnimationFrame));
    }
  }

  /**
   * Presses a key, and lets the game see it.
   * @param {string} key
   */
  async press(key) {
    await this.page.keyboard.press(key);
    await this.frames(REACTION_FRAMES);
  }

  /**
   * Holds a key until `test` accepts the status.
   * @param {string} key
   * @param {(status: any) => unknown} test
   */
  async hold(key, test) {
    await this.page.keyboard.down(key);
    await this.until(test);
    await this.page.keyboard.up(key);
  }

  /**
   * Moves the mouse to a share of the width and height of an area.
   * @param {{x: number, y: number, width: number, height: number}} area
   * @param {number} x
   * @param {number} y
   */
  async point(area, x, y) {
    const pageX = this.origin.x + area.x + area.width * x;
    const pageY = this.origin.y + area.y + area.height * y;
    await this.page.mouse.move(pageX, pageY);
  }

  /** Clicks where the mouse is, and lets the game see it. */
  async click() {
    await this.page.mouse.down();
    await this.page.mouse.up();
    await this.frames(REACTION_FRAMES);
  }

  /**
   * Presses at the first of some places on the field, drags through the others, and lets go.
   * @param {...number[]} places Shares of the field's width and height.
   */
  async stroke(...places) {
    const { field } = await this.until((status) => status.field);

    for (const [index, [x, y]] of places.entries()) {
      await this.point(field, x, y);
      if (index === 0) await this.page.mouse.down();
      await this.frames(REACTION_FRAMES);
    }

    await this.page.mouse.up();
    await this.frames(REACTION_FRAMES);
  }

  /**
   * Types over what a text box in an editor holds.
   * @param {string} label
   * @param {string} text
   */
  async fill(label, text) {
    await this.choose(label);
    await this.page.keyboard.type(text);
    await this.press('Enter');
    await this.frames(REACTION_FRAMES);
  }

  /**
   * The button with this label, once there is one.
   * @param {string} label
   */
  async button(label) {
    const status = await this.until((status) => findEnabledButton(status, label));
    return findEnabledButton(status, label);
  }

  /**
   * Clicks the button with this label, `along` its width.
   * @param {string} label
   */
  async choose(label, along = 0.5) {
    const button = await this.button(label);
    await this.point(button, along, 0.5);
    await this.click();
  }

  /**
   * Clicks the buttons with these labels, one after another.
   * @param {...string} labels
   */
  async chooseEach(...labels) {
    for (const label of labels) await this.choose(label);
  }

  /**
   * Lets some play go by, and returns the status then.
   * @param {number} count
   */
  async ticks(count) {
    const { tick } = await this.status();
    return this.until((status) => status.tick > tick + count);
  }

  /** Skips a level's opening title, and returns the status as play starts. */
  async begin() {
    const { scene } = await this.until((status) => ['intro', 'play'].includes(status.scene));
    if (scene === 'intro') await this.press('Enter');
    return this.scene('play');
  }
}

/**
 * @param {{buttons?: any[]}} status
 * @param {string} label
 */
function findEnabledButton(status, label) {
  return status.buttons?.find((button) => button.label === label && button.enabled);
}

/**
 * Runs in a page before its own scripts. Time then stands still, except as `window.runFrames` moves
 * it.
 */
export function takeOverClock() {
  const realNow = performance.now.bind(performance);
  /** @type {Map<number, FrameRequestCallback>} What is waiting for the next frame, by its id. */
  const waiting = new Map();
  let clockMs = 0;
  let nextId = 1;

  performance.now = () => clockMs;
  window.requestAnimationFrame = (callback) => {
    const id = nextId++;
    waiting.set(id, callback);
    return id;
  };
  window.cancelAnimationFrame = (id) => {
    waiting.delete(id);
  };

  /**
   * Returns the script time of each frame, in milliseconds.
   * @param {number} count
   * @param {number} rate Frames a second.
   */
  function runFrames(count, rate) {
    const times = [];
    for (let frame = 0; frame < count; frame++) {
      const due = [...waiting.values()];
      waiting.clear();
      clockMs += 1000 / rate;

      const start = realNow();
      for (const callback of due) callback(clockMs);
      times.push(realNow() - start);
    }
    return times;
  }

  Object.assign(window, { runFrames });
}

/**
 * With the clock taken over, runs frames until the game has loaded.
 * @param {Page | Frame} frame
 */
export async function finishLoading(frame) {
  function statusAfterFrame() {
    window.runFrames(1, 60);
    return window.pegnova?.status();
  }

  await until(
    () => frame.evaluate(statusAfterFrame),
    (status) => status.scene !== 'loading',
  );
}

/**
 * With the clock taken over, plays on at ten frames a second until `test` holds, and draws only the
 * end.
 * @param {Page | Frame} frame
 * @param {(status: any) => unknown} test Runs in the page, so it cannot use outer variables.
 * @param {{bakes?: boolean}} [options] With `bakes`, backdrops and terrain are still made on the
 *   way. That is slow, and a true picture needs it.
 * @returns {Promise<any>} The status then.
 */
export async function skipUntil(frame, test, { bakes = false } = {}) {
  await finishLoading(frame);

  return frame.evaluate(`(() => {
    const test = ${test};
    const draw = gl.drawElementsInstanced;
    gl.drawElementsInstanced = (mode, count, ...rest) => {
      // A single triangle is a backdrop being baked, which is done only once.
      if (${bakes} && count === 3) draw(mode, count, ...rest);
    };

    for (let frames = 0; !test(pegnova.status()); frames++) {
      if (frames > ${MAX_SKIPPED_FRAMES}) {
        throw new Error('gave up at ' + JSON.stringify(pegnova.status()));
      }
      runFrames(1, 10);
    }

    // One more frame, of a millisecond, draws the end.
    gl.drawElementsInstanced = draw;
    runFrames(1, 1000);
    return pegnova.status();
  })()`);
}

/**
 * Runs in the page, and drops a file on the game.
 * @param {{name: string, bytes: number[]}} file
 */
export function dispatchDrop({ name, bytes }) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], name));

  const event = new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true });
  document.querySelector('canvas').dispatchEvent(event);
}
