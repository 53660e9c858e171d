// Hosts the shipped zip as itch.io does: under a nested path, in a frame from another origin.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { chromium } from 'playwright-core';
import { launch, launchOptions, Player, takeOverClock, until } from '../../scripts/browser.mjs';
import { files, listen } from '../../scripts/serve.mjs';

const PREFIX = '/html/1234567/upload/';
const ORIGIN = { x: 16, y: 24 };

export const folder = mkdtempSync(join(tmpdir(), 'pegnova-'));
execFileSync('unzip', ['-q', 'dist/pegnova-web.zip', '-d', folder]);
const inner = await listen(files(folder, PREFIX));
export const gameUrl = `http://localhost:${inner.port}${PREFIX}`;
const outer = await listen((request, response) => {
  const { page, query, width, height } = Object.fromEntries(new URL(request.url, gameUrl).searchParams);
  const place = `position:absolute;left:${ORIGIN.x}px;top:${ORIGIN.y}px;border:0`;
  const frame = `<iframe src="${gameUrl}${page}?${query}" width="${width}" height="${height}" style="${place}"></iframe>`;
  response.writeHead(200, { 'content-type': 'text/html' }).end(`<link rel="icon" href="data:,"><body style="height:3000px">${frame}`);
});
export const browser = await launch();

after(async () => {
  await browser.close();
  inner.close();
  outer.close();
  rmSync(folder, { recursive: true });
});

/** Opens the game for one test. Unless it is `broken` on purpose, any warning or outside request fails that test. */
export async function open(test, query = '', { width = 900, height = 520, scale = 1, touch, profile, manualClock, prepare, broken, site = '' } = {}) {
  const viewport = { width: width + 60, height: height + 60 };
  const page = await (profile ?? browser).newPage({ viewport, deviceScaleFactor: scale, hasTouch: touch });
  const complaints = [];
  // The software renderer remarks on its own speed, which is no fault of the game's.
  const ours = (message) => ['error', 'warning'].includes(message.type()) && !message.text().includes('GPU stall');
  page.on('console', (message) => ours(message) && complaints.push(message.text()));
  page.on('pageerror', (error) => complaints.push(String(error)));
  page.on('dialog', (dialog) => complaints.push(dialog.message()));
  page.on('request', (request) => request.frame().parentFrame() && !request.url().startsWith('blob:') && !request.url().startsWith(gameUrl) && complaints.push(request.url()));
  test.after(async () => {
    await page.close();
    if (!broken) assert.deepEqual(complaints, []);
  });
  if (manualClock) await page.addInitScript(takeOverClock);
  await prepare?.(page);
  await page.goto(`http://127.0.0.1:${outer.port}/?${new URLSearchParams({ page: `${site}index.html`, query, width, height })}`);
  return new Player(page, await until(async () => page.frames()[1], (frame) => frame.url().startsWith(gameUrl)), ORIGIN);
}

/** A profile that pages share, as tabs and reloads do. It lets a frame keep data, which a private window does not. */
export async function newProfile(test) {
  const home = mkdtempSync(join(folder, 'profile-'));
  mkdirSync(join(home, 'Default'));
  writeFileSync(join(home, 'Default/Preferences'), JSON.stringify({ profile: { cookie_controls_mode: 0 } }));
  const profile = await chromium.launchPersistentContext(home, { ...launchOptions(), viewport: { width: 960, height: 580 } });
  test.after(() => profile.close());
  return profile;
}

/** Drops a file on the game. */
export function drop(player, name, bytes) {
  return player.frame.evaluate(([name, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    document.querySelector('canvas').dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, [name, [...Buffer.from(bytes)]]);
}

/** The bytes of the file that choosing a button downloads. */
export async function download(player, label) {
  const [file] = await Promise.all([player.page.waitForEvent('download'), player.choose(label)]);
  return readFileSync(await file.path());
}

/** Puts fingers on the screen, and takes them off. Places are CSS pixels within the frame. */
export async function touchScreen(player) {
  const session = await player.page.context().newCDPSession(player.page);
  const send = async (type, places) => {
    const touchPoints = places.map(([x, y], id) => ({ id, x: x + ORIGIN.x, y: y + ORIGIN.y }));
    await session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await player.frames(2);
  };
  const screen = {
    down: (...places) => send('touchStart', places),
    move: (...places) => send('touchMove', places),
    up: () => send('touchEnd', []),
    cancel: () => send('touchCancel', []),
    async tap(label) {
      await screen.down(within(await player.button(label), 0.5, 0.5));
      await screen.up();
    },
  };
  return screen;
}

export const within = (area, x, y) => [area.x + area.width * x, area.y + area.height * y];

/** The JSON lines that the desktop game prints for a command. */
export function onDesktop(...args) {
  const lines = execFileSync('target/debug/pegnova', args, { encoding: 'utf8', maxBuffer: 1 << 28 });
  return lines.trim().split('\n').map((line) => JSON.parse(line));
}
