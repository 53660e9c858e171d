// Nebula in a real browser: its menus, a powerup on the ball, and changes of pace.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { skipUntil } from '../../scripts/browser.mjs';
import { labelsOf, longTest, onDesktop, open } from './host.mjs';

/** Lets a bot play a board through its slow-motion finish, and returns the status at the end. */
async function watchBot(t, { fastForward }) {
  const player = await open(t, 'level=nebula-07&bot=casual&seed=2', { manualClock: true });
  await skipUntil(player.frame, (status) => status.scene === 'play');
  if (fastForward) {
    await player.frame.focus('canvas');
    await player.page.keyboard.down('f');
  }

  const slowed = await skipUntil(player.frame, (status) => status.pace > 0 && status.pace < 0.5);
  assert.ok(slowed.stars_left <= 1);

  return skipUntil(player.frame, (status) => status.scene === 'result');
}

test('level select shows a constellation at a time, and a click hits a power peg', async (t) => {
  const player = await open(t, 'seed=1');
  await player.chooseEach('Level select', 'Nebula', 'Omens');
  const { buttons } = await player.until((status) =>
    labelsOf(status.buttons).includes('nebula-20'),
  );
  const locked = buttons.filter(({ label, enabled }) => !enabled && label.startsWith('nebula-'));
  assert.equal(locked.length, 5);

  await player.chooseEach('Harbour', 'nebula-01');
  const { field, balls, stars_left } = await player.begin();
  assert.deepEqual([balls, stars_left], [10, 17]);

  await player.point(field, 0.502, 0.22);
  await player.click();
  await player.until((status) => status.score > 0);
});

longTest('slow motion and fast-forward leave the hash as the desktop has it', async (t) => {
  const { hash } = onDesktop('sim', 'nebula-07', '--bot', 'casual', '--seed', '2').at(-1);

  const normal = await watchBot(t, { fastForward: false });
  assert.equal(normal.hash, hash);

  const fast = await watchBot(t, { fastForward: true });
  assert.equal(fast.hash, hash);
  assert.ok(fast.frame < normal.frame * 0.6, `${fast.frame} frames against ${normal.frame}`);
});
