// A whole game, made with real input and no JSON: kept, exported, and played in another site's frame.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { Author } from '../../scripts/author.mjs';
import { finishLoading, skipUntil, until } from '../../scripts/browser.mjs';
import { followGuide } from '../../scripts/guide.mjs';
import { mothPng, png } from '../../scripts/samples.mjs';
import { PAD, pressPad, simulateGamepad, tiltLeftStick } from './gamepad.mjs';
import {
  download,
  drop,
  folder,
  labelsOf,
  longTest,
  newProfile,
  open,
  reload,
  touchScreen,
  within,
} from './host.mjs';

const MEDIA = 'tests/fixtures/media';
const MAGENTA = [255, 0, 255];

/** Runs in the page: how many pixels of the next frame are near this colour. */
function countPixels(color) {
  cancelAnimationFrame(window.animation_frame_timeout);
  window.animation();
  // A field is dimmed a little, behind what is on it.
  const TOLERANCE = 64;
  const { drawingBufferWidth: width, drawingBufferHeight: height } = window.gl;
  const pixels = new Uint8Array(4 * width * height);
  window.gl.readPixels(0, 0, width, height, window.gl.RGBA, window.gl.UNSIGNED_BYTE, pixels);

  let count = 0;
  for (let at = 0; at < pixels.length; at += 4) {
    if (color.every((channel, index) => Math.abs(pixels[at + index] - channel) < TOLERANCE)) count++;
  }
  return count;
}

function untilShown(player, color, least) {
  return until(
    () => player.frame.evaluate(countPixels, color),
    (count) => count >= least,
  );
}

async function openProject(t, template, options) {
  const player = await open(t, '', options);
  await player.chooseEach('Workshop', 'Games', template);
  await player.scene('project');
  return player;
}

/** With the clock taken over, presses Enter until a scene comes, and returns each story on the way. */
async function proceedTo(player, scene) {
  const stories = [];
  for (let presses = 0; presses < 20; presses++) {
    await player.frame.evaluate(() => window.runFrames(8, 10));
    const status = await player.status();
    if (status.scene === scene) return stories;

    if (status.scene === 'story') stories.push(status.message);
    await player.page.keyboard.press('Enter');
  }
  assert.fail(`never came to ${scene}`);
}

test('a game made by the guide is kept, exported, and played through', async (t) => {
  const player = await open(t, '', { profile: await newProfile(t) });
  await followGuide({ player, drop: (...file) => drop(player, ...file), look: async () => {} });

  await reload(player);
  await player.chooseEach('Workshop', 'Games', 'Moth Patrol');
  writeFileSync(join(folder, 'moth.zip'), await download(player, 'Export'));
  assert.match((await player.status()).message, /played in the browser/);
  execFileSync('unzip', ['-q', join(folder, 'moth.zip'), '-d', join(folder, 'moth')]);
  await player.page.goto('about:blank');

  const game = await open(t, '', { site: 'moth/', manualClock: true });
  await finishLoading(game.frame);
  const title = await until(
    () => game.frame.evaluate(() => window.runFrames(1, 10) && window.pegnova.status()),
    (status) => status.music === 'Night tune',
  );
  const menu = ['Play', 'Level select', 'Credits', 'Help', 'Options', 'Replays'];
  assert.deepEqual(labelsOf(title.buttons), menu);
  assert.equal(await game.frame.title(), 'Moth Patrol');
  await game.frame.evaluate(() => window.runFrames(8, 10));
  await untilShown(game, MAGENTA, 2000);

  assert.match((await proceedTo(game, 'play'))[0], /beyond the reef/);
  await game.page.keyboard.down('Space');
  await skipUntil(game.frame, (status) => status.boss === 'Wick');
  await skipUntil(game.frame, (status) => status.boss === 'The Lamp');
  const stage = await skipUntil(game.frame, (status) => status.outcome !== 'running');
  await game.page.keyboard.up('Space');
  assert.equal(stage.outcome, 'won');

  await skipUntil(game.frame, (status) => status.scene !== 'play');
  assert.deepEqual(await proceedTo(game, 'play'), ['Only the moon is left to fly by.']);
  let board;
  do {
    await game.page.keyboard.press('Space');
    await game.frame.evaluate(() => window.runFrames(3, 10));
    board = await skipUntil(game.frame, (status) => status.ready || status.scene !== 'play');
  } while (board.scene === 'play');
  assert.deepEqual([board.level, board.outcome], ['board', 'won']);
  assert.ok(board.pegs_left > 0, 'it should be won by its goal, and not by clearing it');
  await proceedTo(game, 'ending');
});

test('a project is played with a save of its own, and goes out and in as a zip', async (t) => {
  const player = await openProject(t, 'New peg game', { profile: await newProfile(t) });
  await player.chooseEach('Play', 'Play', 'Continue');
  assert.equal((await player.begin()).level, 'first-light');
  await player.press('Escape');
  await player.chooseEach('Title', 'Workshop');

  const keys = await player.frame.evaluate(() => Object.keys(localStorage));
  assert.ok(keys.length > 0 && keys.every((key) => key.startsWith('pegnova-workshop-')), `${keys}`);

  const zip = await download(player, 'Save as a zip');
  await player.chooseEach('Discard game', 'Discard it');
  await player.button('Undo discard');
  await drop(player, 'again.zip', zip);
  assert.equal((await player.scene('project')).message, 'My Peg Game');

  await player.choose('Back');
  await player.scene('workshop');
  await player.press('Escape');
  await player.button('Voyage');
});

test('BulletML plays at each rank against a ship that can be led', async (t) => {
  const player = await openProject(t, 'New shooter');
  await drop(player, 'Petals.XML', readFileSync('tests/fixtures/format-1/pattern.xml'));
  await player.chooseEach('Enemies', 'Petals', 'Hard');

  await player.until((status) => status.bullets > 20);
  await player.stroke([0.1, 0.6]);
  await player.until((status) => status.ship[0] < 70 && status.ship[1] < 450);
});

test('a click on a problem goes to it, and a search narrows a form', async (t) => {
  const player = await openProject(t, 'New shooter');
  const author = new Author(player);
  await player.chooseEach('Ship', 'Blaster', 'Discard');
  assert.match((await player.status()).message, /used by the rules “House rules”/);

  await player.chooseEach('Discard it', 'Levels', 'First flight');
  assert.match((await player.status()).problem, /the rules “House rules” must be mended first/);
  await player.chooseEach('Problem', 'Problem');
  await player.choose('/items/power/weapon_sets/0');
  await player.choose('Twin');
  await player.until((status) => status.problem === null);

  await player.choose('Lives');
  await player.fill('Search', 'hitbox');
  assert.equal(await author.read('/ship/hitbox'), '3');
  assert.ok(!labelsOf((await player.status()).buttons).includes('/ship/speed'));
});

longTest('pegs are traced along a dropped picture, and pasted into another board', async (t) => {
  const player = await openProject(t, 'New peg game');
  await player.chooseEach('Levels', 'First light');
  const before = (await player.until((status) => status.pegs_left)).pegs_left;

  await drop(player, 'moth.png', mothPng());
  await player.button('Trace');
  await untilShown(player, MAGENTA, 10);
  await player.choose('Trace');
  const traced = (await player.status()).pegs_left - before;
  assert.ok(traced > 30, `${traced} pegs`);

  await player.press('Control+c');
  await player.chooseEach('Back', 'New board', 'Blank');
  await player.scene('editor');
  await player.press('Control+v');
  await player.until((status) => status.pegs_left === traced && status.problem === null);
});

longTest('the browser decodes every way of saving a file, and names a broken one', async (t) => {
  const player = await openProject(t, 'New shooter');
  await player.chooseEach('Art', 'New backdrop', 'Blank');
  const names = readdirSync(MEDIA);

  for (const name of names.filter((name) => /png|jpg/.test(name))) {
    await drop(player, 'green.png', png(2, 2, () => [0, 255, 0, 255], 16));
    await untilShown(player, [0, 255, 0], 50_000);
    await drop(player, name, readFileSync(join(MEDIA, name)));
    await untilShown(player, [255, 0, 0], 20_000);
    await untilShown(player, [0, 0, 255], 20_000);
  }

  await player.chooseEach('Back', 'Sound', 'New sound', 'Blank');
  const lengths = { '24-bit-96k.wav': '0.05 s', 'float-22k.wav': '0.10 s' };
  for (const name of names.filter((name) => /wav|ogg|mp3/.test(name))) {
    await drop(player, name, readFileSync(join(MEDIA, name)));
    await player.until((status) => status.buttons.some((button) => button.hint === name));
    await player.until((status) => status.message === (lengths[name] ?? '0.25 s'));
  }

  await drop(player, 'broken.mp3', 'no sound at all');
  
  await player.until((status) => /^broken.mp3: it is damaged/.test(status.message));
});

longTest('damaged pictures in wild sprites are drawn without a crash', async (t) => {
  const player = await openProject(t, 'New shooter');
  await player.choose('Art');
  const pictures = readdirSync(MEDIA).filter((name) => /png|jpg/.test(name));
  const extremes = [
    { frames: 64, scale: 8, pixel_art: true },
    { rows: 64, fps: 100, scale: 0.1 },
    { radius: 5000, frames: 5, rows: 3, fps: 0 },
  ];

  for (let seed = 0; seed < 24; seed++) {
    const name = pictures[seed % pictures.length];
    const bytes = readFileSync(join(MEDIA, name));
    if (seed % 4) bytes[24 + ((seed * 37) % (bytes.length - 24))] ^= 1 << seed % 8;

    const image = `${seed}-${name}`;
    const sprites = { [`wild-${seed}`]: { image, ...extremes[seed % extremes.length] } };
    await drop(player, image, bytes);
    await drop(player, 'wild.json', JSON.stringify({ format: 1, sprites }));
    await player.frames(12);
    while ((await player.status()).scene === 'error') await player.press('Enter');
  }

  await new Author(player).take('Wild 0');
  await player.scene('editor');
  await player.frames(10);
});

longTest('a board is edited by touch on a tablet', async (t) => {
  const player = await open(t, '', { width: 1024, height: 768, touch: true });
  const screen = await touchScreen(player);
  for (const label of ['Workshop', 'New board', 'Peg']) await screen.tap(label);

  const { field, buttons } = await player.until((status) => status.field);
  assert.ok(buttons.every((button) => Math.min(button.width, button.height) > 43.9));
  await screen.down(within(field, 0.3, 0.5));
  await screen.up();
  await player.until((status) => status.problem === null);

  // A pinch zooms, and places nothing.
  await screen.down(within(field, 0.45, 0.6));
  await screen.down(within(field, 0.45, 0.6), within(field, 0.55, 0.6));
  await screen.move(within(field, 0.4, 0.6), within(field, 0.6, 0.6));
  await screen.up();
  const after = await player.status();
  assert.equal(after.pegs_left, 1);
  assert.ok(after.field.width > 1.8 * field.width);
});

longTest('a gamepad works an editor through a pointer', async (t) => {
  const prepare = (page) => page.addInitScript(simulateGamepad);
  const player = await open(t, '', { prepare });
  await player.chooseEach('Workshop', 'New board', 'Peg');

  await player.frame.evaluate(() => window.plugIn());
  await tiltLeftStick(player, 0, 0.8);
  await player.until((status) => status.device === 'gamepad');
  await tiltLeftStick(player, 0, 0);
  await pressPad(player, PAD.a);
  await player.until((status) => status.problem === null);

  await pressPad(player, PAD.b);
  await player.scene('workshop');
});
