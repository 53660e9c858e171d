// The screens of a voyage, by every device.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { chooseByPad, PAD, pressPad, simulateGamepad } from './gamepad.mjs';
import { assertFits, folder, labelsOf, longTest, newProfile, onDesktop, open, touchScreen } from './host.mjs';

const UPRIGHT = { width: 360, height: 640 };
const SIDEWAYS = { width: 640, height: 360 };
/** More than any stop has choices. */
const MOST_TAPS = 8;
const RUN = ['sim', 'voyage', '--bot', 'regular', '--seed', '2'];
const events = onDesktop(...RUN);

/** Runs in the page. */
function storeRun(base64) {
  if (window !== window.top) localStorage.setItem('pegnova/voyage.run', base64);
}

/** Opens on the bot's run, as it stood just before the first event that passes `isWanted`. */
async function openBefore(t, isWanted, options = {}, run = { flags: RUN, events }) {
  const file = join(folder, 'voyage.run');
  onDesktop(...run.flags, '--ticks', `${run.events.find(isWanted).tick}`, '--record', file);

  async function prepare(page) {
    await page.addInitScript(storeRun, readFileSync(file, 'base64'));
    await page.addInitScript(simulateGamepad);
  }
  return open(t, 'level=voyage', { profile: await newProfile(t), prepare, ...options });
}

function named(name) {
  return ({ event }) => event === name;
}

test('a card is taken and a lane is flown by pad', async (t) => {
  const player = await openBefore(t, named('pick'));
  const { buttons } = await player.scene('cards');
  await player.frame.evaluate(() => window.plugIn());

  await chooseByPad(player, buttons[1].label);
  await player.scene('map');
  await chooseByPad(player, 'Loadout');
  const loadout = await player.scene('loadout');
  assert.ok(labelsOf(loadout.buttons).some((label) => label.startsWith(`${buttons[1].label} · 1`)));

  await pressPad(player, PAD.b);
  const map = await player.scene('map');
  await chooseByPad(player, map.buttons[0].label);
  await player.until((status) => status.stop === 2);
});

test('a voyage that is lost to a bullet ends on its debrief', async (t) => {
  const flags = ['sim', 'voyage', '--seed', '1', '--tier', '10', '--ticks', '20000'];
  const idleRun = { flags: flags.slice(0, -2), events: onDesktop(...flags) };
  const lastDeath = idleRun.events.findLast(named('death'));
  const player = await openBefore(t, (event) => event === lastDeath, {}, idleRun);

  await player.choose('Resume');

  const { message } = await player.scene('ending');
  assert.match(message, /tier 10, seed 1: I reached stop 1 of/);
});

test('a challenge opens in the hangar, and starts the same voyage', async (t) => {
  const code = readFileSync('tests/fixtures/format-1/challenge.txt', 'utf8').trim();
  const player = await open(t, `rival=${encodeURIComponent(code)}`);
  await player.until((status) => /beat 123,450 on seed 77 at tier 3/.test(status.message));

  await player.choose('Accept');

  assert.equal((await player.begin()).level, 'voyage');
});

for (const size of [UPRIGHT, SIDEWAYS]) {
  longTest(`every choice is made by touch at ${size.width}×${size.height}`, async (t) => {
    const moments = { pick: 'cards', relic: 'relics', signal: 'signal', trade: 'trader' };

    for (const [name, scene] of Object.entries(moments)) {
      const isWanted = name === 'relic' ? isRelicOffered : named(name);
      const player = await openBefore(t, isWanted, size);
      const screen = await touchScreen(player);

      let status = await player.scene(scene);
      for (let taps = 0; status.scene !== 'map'; taps++) {
        assertFits(status, size);
        const labels = labelsOf(status.buttons);
        assert.ok(taps < MOST_TAPS, `stuck in ${status.scene} after ${name}, with ${labels}`);
        await screen.tap(labels.includes('Move on') ? 'Move on' : labels[0]);
        await player.frames(10);
        status = await player.status();
      }
      assertFits(status, size);
      await player.page.close();
    }
  });
}

/** A relic that was picked after a stop, and neither bought nor found at a signal. */
function isRelicOffered({ event, tick }) {
  const cameWith = events.filter((other) => other.tick === tick);
  return event === 'relic' && cameWith.every((other) => !['trade', 'signal'].includes(other.event));
}
