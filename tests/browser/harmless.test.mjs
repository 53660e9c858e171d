// Whatever passes `check` is drawn without a crash: in play, in thumbnails and in the editors.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { finishLoading, skipUntil, until } from '../../scripts/browser.mjs';
import { drop, folder, longTest, newProfile, open, reload } from './host.mjs';

/** `make test-full` tries more. */
const WILD_LEVELS = Number(process.env.WILD_LEVELS ?? 4);
const EXTREMES = [0, 0.02, 0.1, 1, 24, 100, 200, 2000, 3600, 5000, 20000, -20000, 1e9];

function harmful(name) {
  return readFileSync(`tests/fixtures/harmful/${name}.json`);
}

/** Returns a function that picks from a list, the same way on every run. */
function seededPicker(seed) {
  let state = seed + 1;
  return (list) => {
    state = (state * 48271) % 2147483647;
    return list[state % list.length];
  };
}

/** Each number within a value, as what holds it and its key there. */
function numbersIn(holder) {
  return Object.entries(holder).flatMap(([key, value]) => {
    if (typeof value === 'number') return [{ holder, key }];
    return typeof value === 'object' ? numbersIn(value) : [];
  });
}

function passesCheck(level) {
  const path = join(folder, 'wild.json');
  writeFileSync(path, JSON.stringify(level));
  return spawnSync('target/debug/pegnova', ['check', path]).status === 0;
}

/** A level with twenty of its numbers as extreme as `check` allows. */
function wildLevel(seed) {
  const pick = seededPicker(seed);
  const name = seed % 2 ? 'board' : 'stage';
  const level = JSON.parse(readFileSync(`tests/fixtures/wild/${name}.json`));
  const numbers = numbersIn(level);

  for (let kept = 0; kept < 20; ) {
    const { holder, key } = pick(numbers);
    const old = holder[key];
    holder[key] = pick(EXTREMES);
    if (passesCheck(level)) kept++;
    else holder[key] = old;
  }
  return JSON.stringify(level);
}

/** Clicks a button in a page whose clock stands still. */
async function choose(player, isWanted) {
  const runFrame = () => {
    window.runFrames(1, 10);
    return window.pegnova.status();
  };
  const { buttons } = await until(
    () => player.frame.evaluate(runFrame),
    (status) => status.buttons.some(isWanted),
  );

  await player.point(buttons.find(isWanted), 0.5, 0.5);
  await player.page.mouse.down();
  await player.page.mouse.up();
  await player.frame.evaluate(() => window.runFrames(5, 10));
  return player.status();
}

const labelled = (label) => (button) => button.label === label;

/** Has a bot play a level for some seconds, and then opens its card, its editor and its rating. */
async function seeEverywhere(t, file) {
  const player = await open(t, 'bot=casual', { manualClock: true, width: 760, height: 400 });
  await finishLoading(player.frame);
  await drop(player, 'it.json', file);
  await until(
    () => player.frame.evaluate(() => (window.runFrames(1, 10), window.pegnova.status())),
    (status) => status.level,
  );
  await skipUntil(player.frame, (status) => status.tick > 200 || status.scene === 'result');

  await player.page.keyboard.press('q');
  await player.frame.evaluate(() => window.runFrames(1, 10));
  await player.page.keyboard.press('q');
  await choose(player, labelled('Workshop'));
  await choose(player, labelled(JSON.parse(file).name));
  const { scene, message } = await choose(player, labelled('Rate'));
  assert.deepEqual([scene, /bot/.test(message)], ['editor', true]);
}

for (const name of ['collapsed-polygon', 'giant-sprite', 'giant-particles']) {
  test(`${name} plays, and opens in the Workshop`, (t) => seeEverywhere(t, harmful(name)));
}

for (let seed = 0; seed < WILD_LEVELS; seed++) {
  test(`wild level ${seed} plays, and opens in the Workshop`, (t) => {
    return seeEverywhere(t, wildLevel(seed));
  });
}

longTest('a powerup that brings a whole game leaves this one as it was', async (t) => {
  const player = await open(t, '', { profile: await newProfile(t) });
  const before = await player.scene('title');
  await player.choose('Workshop');
  for (const name of ['powerup-with-giant-ship', 'powerup-that-replaces-the-game']) {
    const { level } = await player.status();
    await drop(player, 'gift.json', harmful(name));
    await player.until((status) => status.scene === 'editor' && status.level !== level);
  }

  await reload(player);
  const after = await player.scene('title');
  assert.deepEqual(after.buttons, before.buttons);
  await player.chooseEach('Strike', 'Launch');
  assert.equal((await player.begin()).lives, 3);
});

test('the game carries on in a frame that starts hidden, or is tiny', async (t) => {
  const player = await open(t, 'level=classic-01', { width: 0, height: 0, manualClock: true });
  const resize = ([width, height]) => Object.assign(document.querySelector('iframe'), { width, height });
  await finishLoading(player.frame);
  await player.page.setViewportSize({ width: 960, height: 580 });

  for (const size of [[1, 1], [900, 3], [3, 500], [100, 100], [0, 0], [900, 500]]) {
    await player.page.evaluate(resize, size);
    await until(
      () => player.frame.evaluate(() => [innerWidth, innerHeight]),
      (inner) => String(inner) === String(size),
    );
    await player.frame.evaluate(() => {
      window.dispatchEvent(new Event('resize'));
      window.runFrames(8, 10);
    });
  }

  const { level, field } = await player.status();
  assert.deepEqual([level, field.height > 400], ['classic-01', true]);
});
