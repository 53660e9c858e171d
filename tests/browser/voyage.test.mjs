// A voyage in a real browser: the same run as on the desktop, and one that survives a reload.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { skipUntil } from '../../scripts/browser.mjs';
import { folder, newProfile, onDesktop, open } from './host.mjs';

const idsOf = (status) => status.buttons.slice(0, -1).map((it) => it.label.toLowerCase().replace(' guard', '').replace(' ', '_'));
const settle = (player) => player.frame.evaluate(() => window.runFrames(5, 10) && window.pegnova.status());

async function click(player, label) {
  await player.point(await player.button(label), 0.5, 0.5);
  await player.page.mouse.down();
  await player.page.mouse.up();
  return settle(player);
}

async function press(player, key) {
  await player.frame.focus('canvas');
  await player.page.keyboard.press(key);
  return settle(player);
}

test('a seed gives the offers, the route and the end that it does on the desktop', async (t) => {
  const events = onDesktop('sim', 'voyage', '--bot', 'casual', '--seed', '6');
  const stops = events.filter((it) => it.event === 'stop_start');
  const player = await open(t, 'level=voyage&bot=casual&seed=6', { manualClock: true, width: 640, height: 400 });
  for (const [index, { powerups }] of events.filter((it) => it.event === 'offer').entries()) {
    assert.deepEqual(idsOf(await skipUntil(player.frame, (status) => status.scene === 'cards')), powerups);
    assert.ok(idsOf(await skipUntil(player.frame, (status) => status.scene === 'map')).includes(stops[index].kind));
  }
  assert.equal((await skipUntil(player.frame, (status) => status.hash)).hash, events.at(-1).hash);
  const { message } = await skipUntil(player.frame, (status) => status.scene === 'ending');
  assert.match(message, new RegExp(`seed 6: .* ${events.at(-1).score.toLocaleString('en')}`));
  await settle(player);
  assert.equal((await click(player, 'Copy text')).notice, 'Copied');
});

test('a typed seed starts a run that is saved by Q, and has no retry', async (t) => {
  const options = { manualClock: true, profile: await newProfile(t) };
  let player = await open(t, '', options);
  await skipUntil(player.frame, (status) => status.scene === 'title');
  await click(player, 'Voyage');
  await click(player, 'Type a seed');
  for (const key of ['4', '9', 'Backspace']) await press(player, key);
  await click(player, '2');
  await click(player, 'Launch');
  await skipUntil(player.frame, (status) => status.tick > 300);
  assert.equal((await press(player, 'p')).scene, 'paused');
  await press(player, 'r');
  const left = await press(player, '1');
  assert.deepEqual([left.scene, left.level], ['paused', 'voyage']);
  assert.equal((await press(player, 'q')).scene, 'title');

  player = await open(t, 'level=voyage', options);
  const resumed = await skipUntil(player.frame, (status) => status.scene === 'paused');
  assert.deepEqual([resumed.tick, resumed.score, resumed.ship], [left.tick, left.score, left.ship]);
});

test('a run is saved between stops, and a link to another seed asks before replacing it', async (t) => {
  const { tick } = onDesktop('sim', 'voyage', '--bot', 'casual', '--seed', '6').find((it) => it.event === 'stop_end');
  const file = join(folder, 'voyage.run');
  onDesktop('sim', 'voyage', '--bot', 'casual', '--seed', '6', '--ticks', `${tick - 5}`, '--record', file);
  const options = { manualClock: true, profile: await newProfile(t) };
  const prepare = (page) => page.addInitScript((run) => localStorage.setItem('pegnova/voyage.run', run), readFileSync(file, 'base64'));
  let player = await open(t, 'level=voyage', { ...options, prepare });
  await skipUntil(player.frame, (status) => status.scene === 'paused');
  await settle(player);
  await click(player, 'Resume');
  const cards = await skipUntil(player.frame, (status) => status.scene === 'cards');
  await settle(player);
  const map = await click(player, cards.buttons[1].label);
  assert.equal(map.scene, 'map');

  player = await open(t, 'level=voyage&seed=5', options);
  await skipUntil(player.frame, (status) => status.scene === 'voyage');
  await click(player, 'Keep it');
  const again = await click(player, 'Continue');
  assert.deepEqual([again.scene, again.score, idsOf(again)], ['map', map.score, idsOf(map)]);
  const next = await click(player, again.buttons[0].label);
  assert.deepEqual([next.scene, next.stop, next.balls > 0], ['intro', 2, true]);
});
