// A voyage in a real browser: the same run as on the desktop, and one that survives a reload.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { skipUntil } from '../../scripts/browser.mjs';
import { folder, newProfile, onDesktop, open } from '../browser/host.mjs';

/** The events of a bot's voyage with seed 6. */
function voyageOnDesktop(...flags) {
  return onDesktop('sim', 'voyage', '--bot', 'casual', '--seed', '6', ...flags);
}

/** The ids of the powerups or stops on offer. It also runs in the page. */
function offeredIds(status) {
  const isOffer = (label) => !['Pass', 'Loadout', 'Leave'].includes(label);
  const labels = status.buttons.map(({ label }) => label).filter(isOffer);
  return labels.map((label) => label.toLowerCase().replace(' guard', '').replace(' ', '_'));
}

/** Lets half a second pass, and returns the status then. */
function settle(player) {
  return player.frame.evaluate(() => {
    window.runFrames(5, 10);
    return window.pegnova.status();
  });
}

async function click(player, label) {
  const button = await player.button(label);
  await player.point(button, 0.5, 0.5);
  await player.page.mouse.down();
  await player.page.mouse.up();
  return settle(player);
}

async function press(player, key) {
  await player.frame.focus('canvas');
  await player.page.keyboard.press(key);
  return settle(player);
}

/** Runs in the page. */
function storeRun(base64) {
  localStorage.setItem('pegnova/voyage.run', base64);
}

test('a seed gives the offers, the route and the end that it does on the desktop', async (t) => {
  const events = voyageOnDesktop();
  const choices = events.filter(({ event }) => ['offer', 'stop_start'].includes(event));
  const end = events.at(-1);

  const options = { manualClock: true, width: 640, height: 400 };
  const player = await open(t, 'level=voyage&bot=casual&seed=6', options);
  for (const { event, powerups, kind, step } of choices) {
    if (event === 'offer') {
      const showsOffer = `(status) => status.scene === 'cards' && (${offeredIds})(status).join() === '${powerups}'`;
      await skipUntil(player.frame, showsOffer);
    } else {
      const map = await skipUntil(player.frame, `(status) => status.scene === 'map' && status.stop === ${step}`);
      assert.ok(offeredIds(map).includes(kind));
    }
  }

  const { hash } = await skipUntil(player.frame, (status) => status.hash);
  assert.equal(hash, end.hash);
  const { message } = await skipUntil(player.frame, (status) => status.scene === 'ending');
  assert.match(message, new RegExp(`seed 6: .* ${end.score.toLocaleString('en')}`));

  await settle(player);
  const { notice } = await click(player, 'Copy text');
  assert.equal(notice, 'Copied');
});

test('a typed seed starts a run that is saved by Q, and has no retry', async (t) => {
  const options = { manualClock: true, profile: await newProfile(t) };
  const player = await open(t, '', options);
  await skipUntil(player.frame, (status) => status.scene === 'title');
  await click(player, 'Voyage');
  await click(player, 'Type a seed');
  for (const key of ['4', '9', 'Backspace']) await press(player, key);
  await click(player, '2');
  await click(player, 'Launch');
  await skipUntil(player.frame, (status) => status.tick > 300);

  const paused = await press(player, 'p');
  assert.equal(paused.scene, 'paused');

  // Neither R nor the number row does anything here.
  await press(player, 'r');
  const left = await press(player, '1');
  assert.deepEqual([left.scene, left.level], ['paused', 'voyage']);

  const quit = await press(player, 'q');
  assert.equal(quit.scene, 'title');

  const later = await open(t, 'level=voyage', options);
  const resumed = await skipUntil(later.frame, (status) => status.scene === 'paused');
  assert.deepEqual([resumed.tick, resumed.score, resumed.ship], [left.tick, left.score, left.ship]);
});

test('a run is saved between stops, and a link to another seed asks first', async (t) => {
  // Start from a run that is five ticks from the end of its first stop.
  const stopEnd = voyageOnDesktop().find(({ event }) => event === 'stop_end');
  const runFile = join(folder, 'voyage.run');
  voyageOnDesktop('--ticks', `${stopEnd.tick - 5}`, '--record', runFile);
  const prepare = (page) => page.addInitScript(storeRun, readFileSync(runFile, 'base64'));

  const options = { manualClock: true, profile: await newProfile(t) };
  const player = await open(t, 'level=voyage', { ...options, prepare });
  await skipUntil(player.frame, (status) => status.scene === 'paused');
  await settle(player);
  await click(player, 'Resume');

  const cards = await skipUntil(player.frame, (status) => status.scene === 'cards');
  await settle(player);
  const map = await click(player, cards.buttons[1].label);
  assert.equal(map.scene, 'map');

  const later = await open(t, 'level=voyage&seed=5', options);
  await skipUntil(later.frame, (status) => status.scene === 'voyage');
  await click(later, 'Keep it');
  const resumed = await click(later, 'Continue');
  assert.deepEqual([resumed.scene, resumed.score], ['map', map.score]);
  assert.deepEqual(offeredIds(resumed), offeredIds(map));

  const next = await click(later, resumed.buttons[0].label);
  assert.deepEqual([next.scene, next.stop], ['intro', 2]);
  assert.ok(next.balls > 0);
});
