// Starts Chromium and drives the game in it, for tests, screenshots and benchmarks.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

/** @typedef {import('playwright-core').Page} Page */
/** @typedef {import('playwright-core').Frame} Frame */

const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120_000);

/** How to start the Chromium named by `CHROMIUM`, or the first one on `PATH`. */
export function launchOptions() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const places = ['chromium', 'google-chrome', 'chromium-browser'].flatMap((name) => folders.map((it) => join(it, name)));
  return {
    executablePath: process.env.CHROMIUM ?? places.find(existsSync),
    args: ['--disable-quic', '--disable-background-networking', '--enable-unsafe-swiftshader'],
  };
}

export function launch() {
  return chromium.launch(launchOptions());
}

/**
 * Polls until `test` accepts what `read` gives. Software rendering is slow, so nothing waits on time.
 * @template T
 * @param {() => Promise<T | undefined>} read
 * @param {(value: T) => unknown} test
 * @returns {Promise<T>}
 */
export async function until(read, test) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const value = await read();
    if (value && test(value)) return value;
    if (Date.now() > deadline) throw new Error(`gave up waiting for ${test}; last saw ${JSON.stringify(value)}`);
    await new Promise((resume) => setTimeout(resume, 25));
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
    for (let frame = 0; frame < count; frame++) await this.frame.evaluate(() => new Promise(requestAnimationFrame));
  }

  /**
   * Presses a key, and lets the game see it.
   * @param {string} key
   */
  async press(key) {
    await this.page.keyboard.press(key);
    await this.frames(2);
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
    await this.page.mouse.move(this.origin.x + area.x + area.width * x, this.origin.y + area.y + area.height * y);
  }

  /** Clicks where the mouse is, and lets the game see it. */
  async click() {
    await this.page.mouse.down();
    await this.page.mouse.up();
    await this.frames(2);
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
      await this.frames(2);
    }
    await this.page.mouse.up();
    await this.frames(2);
  }

  /**
   * Types over what a field of an editor holds.
   * @param {string} label
   * @param {string} text
   */
  async fill(label, text) {
    await this.choose(label);
    await this.page.keyboard.type(text);
    await this.press('Enter');
    await this.frames(2);
  }

  /**
   * The button with this label, once there is one.
   * @param {string} label
   */
  async button(label) {
    const find = (/** @type {any} */ status) => status.buttons?.find((/** @type {any} */ it) => it.label === label && it.enabled);
    return find(await this.until(find));
  }

  /**
   * Clicks the button with this label, `along` its width.
   * @param {string} label
   */
  async choose(label, along = 0.5) {
    await this.point(await this.button(label), along, 0.5);
    await this.click();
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
 * Runs in a page before its own scripts. Time then stands still, except as `window.runFrames` moves it.
 * That returns the script time of each frame, in milliseconds.
 */
export function takeOverClock() {
  const realNow = performance.now.bind(performance);
  /** @type {Map<number, FrameRequestCallback>} */
  const waiting = new Map();
  let [clock, nextId] = [0, 1];
  performance.now = () => clock;
  window.requestAnimationFrame = (callback) => (waiting.set(nextId, callback), nextId++);
  window.cancelAnimationFrame = (id) => void waiting.delete(id);
  /** @type {(count: number, rate: number) => number[]} */
  const runFrames = (count, rate) =>
    Array.from({ length: count }, () => {
      const due = [...waiting.values()];
      waiting.clear();
      clock += 1000 / rate;
      const start = realNow();
      for (const callback of due) callback(clock);
      return realNow() - start;
    });
  Object.assign(window, { runFrames });
}

/**
 * With the clock taken over, plays on at ten frames a second until `test` holds, and draws only the end.
 * @param {Page | Frame} frame
 * @param {(status: any) => unknown} test Runs in the page, so it cannot use outer variables.
 * @returns {Promise<any>} The status then.
 */
export async function skipUntil(frame, test) {
  await until(() => frame.evaluate(() => (window.runFrames(1, 60), window.pegnova?.status())), (it) => it.scene !== 'loading');
  return frame.evaluate(`(() => {
    const draw = gl.drawElementsInstanced;
    // A single triangle is a backdrop being baked, which is done only once.
    gl.drawElementsInstanced = (mode, count, ...rest) => count === 3 && draw(mode, count, ...rest);
    for (let frames = 0; !(${test})(pegnova.status()); frames++) {
      if (frames > 20000) throw new Error('gave up at ' + JSON.stringify(pegnova.status()));
      runFrames(1, 10);
    }
    gl.drawElementsInstanced = draw;
    runFrames(1, 1000);
    return pegnova.status();
  })()`);
}
