// Hosts the shipped zip as itch.io does: under a nested path, in a frame from another origin.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test as nodeTest } from 'node:test';
import { chromium } from 'playwright-core';
import {
  dispatchDrop,
  launch,
  launchOptions,
  Player,
  takeOverClock,
  until,
} from '../../scripts/browser.mjs';
import { files, listen } from '../../scripts/serve.mjs';

const GAME_PATH = '/html/1234567/upload/';
/** Where the game's frame is on the outer page. */
const FRAME_CORNER = { x: 16, y: 24 };
/** How much wider and taller the window is than that frame. */
const WINDOW_MARGIN = 60;
/** Room for all the events of a long game. */
const MAX_OUTPUT_BYTES = 1 << 28;
/** What a finger needs, 44 CSS pixels, less a little for rounding. */
const MIN_TARGET_SIZE = 43.9;

/** The unpacked zip. Tests may put their own files here too. */
export const folder = mkdtempSync(join(tmpdir(), 'pegnova-'));
execFileSync('unzip', ['-q', 'dist/pegnova-web.zip', '-d', folder]);

const gameServer = await listen(files(folder, GAME_PATH));
const outerServer = await listen(serveOuterPage);
export const gameUrl = `http://localhost:${gameServer.port}${GAME_PATH}`;
export const browser = await launch();

after(async () => {
  await browser.close();
  gameServer.close();
  outerServer.close();
  rmSync(folder, { recursive: true });
});

/** A page that is tall enough to scroll, with the frame that its parameters ask for. */
function serveOuterPage(request, response) {
  const { searchParams } = new URL(request.url, gameUrl);
  const { page, query, width, height } = Object.fromEntries(searchParams);
  const src = `${gameUrl}${page}?${query}`;
  const style = `position:absolute;left:${FRAME_CORNER.x}px;top:${FRAME_CORNER.y}px;border:0`;

  response.writeHead(200, { 'content-type': 'text/html' });
  response.end(`
    <link rel="icon" href="data:,">
    <body style="height:3000px">
    <iframe src="${src}" width="${width}" height="${height}" style="${style}"></iframe>`);
}

/** Returns a list that fills with the page's warnings, errors, alerts and outside requests. */
function collectComplaints(page) {
  const complaints = [];

  page.on('console', (message) => {
    const isComplaint = ['error', 'warning'].includes(message.type());
    // The software renderer remarks on its own speed, which is no fault of the game's.
    const isAboutRenderer = message.text().includes('(OpenGL, Performance,');
    if (isComplaint && !isAboutRenderer) complaints.push(message.text());
  });
  page.on('pageerror', (error) => complaints.push(String(error)));
  page.on('dialog', (dialog) => complaints.push(dialog.message()));
  page.on('request', (request) => {
    const url = request.url();
    const isFromGame = request.frame().parentFrame() !== null;
    const isOwnFile = url.startsWith(gameUrl) || url.startsWith('blob:');
    if (isFromGame && !isOwnFile) complaints.push(url);
  });

  return complaints;
}

/**
 * Opens the game for one test. Any warning or outside request fails that test.
 * @param {import('node:test').TestContext} test
 * @param {string} [query] The game's parameters.
 * @param {object} [options]
 * @param {number} [options.width] Of the game's frame, in CSS pixels.
 * @param {number} [options.height]
 * @param {number} [options.scale] Device pixels to a CSS pixel.
 * @param {boolean} [options.touch] Whether there is a touch screen.
 * @param {object} [options.profile] One from `newProfile`, in place of a private window.
 * @param {boolean} [options.manualClock] Whether time stands still until the test moves it.
 * @param {(page: any) => unknown} [options.prepare] Runs before the page loads.
 * @param {boolean} [options.broken] Whether it is broken on purpose, so that it may complain.
 * @param {string} [options.site] The game's place within `folder`, ending in a slash.
 */
export async function open(test, query = '', options = {}) {
  const { width = 900, height = 520, scale = 1, site = '' } = options;
  const viewport = { width: width + WINDOW_MARGIN, height: height + WINDOW_MARGIN };
  const page = await (options.profile ?? browser).newPage({
    viewport,
    deviceScaleFactor: scale,
    hasTouch: options.touch,
  });
  // A profile's page takes no options. If the frame did not fit, the window would scroll to it.
  if (options.profile) await page.setViewportSize(viewport);

  const complaints = collectComplaints(page);
  test.after(async () => {
    await page.close();
    if (!options.broken) assert.deepEqual(complaints, []);
  });

  if (options.manualClock) await page.addInitScript(takeOverClock);
  await options.prepare?.(page);

  const parameters = new URLSearchParams({ page: `${site}index.html`, query, width, height });
  await page.goto(`http://127.0.0.1:${outerServer.port}/?${parameters}`);
  const gameFrame = await until(
    async () => page.frames()[1],
    (frame) => frame.url().startsWith(gameUrl),
  );
  return new Player(page, gameFrame, FRAME_CORNER);
}

/**
 * A profile that pages share, as tabs and reloads do. It lets a frame keep data, which a private
 * window does not.
 */
export async function newProfile(test) {
  const home = mkdtempSync(join(folder, 'profile-'));
  const allowThirdPartyData = { profile: { cookie_controls_mode: 0 } };
  mkdirSync(join(home, 'Default'));
  writeFileSync(join(home, 'Default/Preferences'), JSON.stringify(allowThirdPartyData));

  const profile = await chromium.launchPersistentContext(home, {
    ...launchOptions(),
    viewport: { width: 960, height: 580 },
  });
  test.after(() => profile.close());
  return profile;
}

/** Drops a file on the game. Its contents are text or bytes. */
export function drop(player, name, contents) {
  const bytes = [...Buffer.from(contents)];
  return player.frame.evaluate(dispatchDrop, { name, bytes });
}

/** Loads the game's frame again, as a player's reload does. */
export async function reload(player) {
  const { frame } = player;
  await Promise.all([frame.waitForNavigation(), frame.evaluate(() => location.reload())]);
}

/** The bytes of the file that choosing a button downloads. */
export async function download(player, label) {
  const [file] = await Promise.all([player.page.waitForEvent('download'), player.choose(label)]);
  return readFileSync(await file.path());
}

/** Puts fingers on the screen, and takes them off. Places are CSS pixels within the frame. */
export async function touchScreen(player) {
  const session = await player.page.context().newCDPSession(player.page);

  async function send(type, places) {
    const touchPoints = places.map(([x, y], id) => ({
      id,
      x: x + FRAME_CORNER.x,
      y: y + FRAME_CORNER.y,
    }));
    await session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await player.frames(2);
  }

  const screen = {
    down: (...places) => send('touchStart', places),
    move: (...places) => send('touchMove', places),
    up: () => send('touchEnd', []),
    cancel: () => send('touchCancel', []),
    async tap(label) {
      const button = await player.button(label);
      await screen.down(within(button, 0.5, 0.5));
      await screen.up();
    },
  };
  return screen;
}

/** The place at a share of the width and height of an area. */
export function within(area, x, y) {
  return [area.x + area.width * x, area.y + area.height * y];
}

export function labelsOf(buttons) {
  return buttons.map((button) => button.label);
}

/** The JSON lines that the desktop game prints for a command. */
export function onDesktop(...args) {
  const output = execFileSync('target/debug/pegnova', args, {
    encoding: 'utf8',
    maxBuffer: MAX_OUTPUT_BYTES,
  });
  const lines = output.trim().split('\n');
  return lines.map((line) => JSON.parse(line));
}

/** Asserts that the field and the buttons are inside the window, and large enough to touch. */
export function assertFits({ scene, buttons, field }, { width, height }) {
  const rounding = 0.5;
  const areas = field ? [...buttons, field] : buttons;

  for (const area of areas) {
    const fitsAcross = area.x > -rounding && area.x + area.width < width + rounding;
    const fitsDown = area.y > -rounding && area.y + area.height < height + rounding;
    const isLargeEnough = Math.min(area.width, area.height) > MIN_TARGET_SIZE;

    const description = `${scene} at ${width}×${height}: ${JSON.stringify(area)}`;
    assert.ok(fitsAcross && fitsDown && isLargeEnough, description);
  }
}

/** A test that only `make test-full` has time for. */
export function longTest(name, body) {
  return nodeTest(name, { skip: !process.env.FULL_RUN && 'runs in make test-full' }, body);
}
