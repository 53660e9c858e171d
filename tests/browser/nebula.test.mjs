// Nebula in a real browser: its menus, a powerup on the ball, and changes of pace.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { skipUntil } from '../../scripts/browser.mjs';
import { onDesktop, open } from './host.mjs';

test('level select shows a constellation at a time, and a power peg can be hit with the mouse', async (t) => {
  const player = await open(t, 'seed=1');
  await player.choose('Level select');
  await player.choose('Nebula');
  await player.choose('Omens');
  const { buttons } = await player.until((status) => status.buttons.some((it) => it.label === 'nebula-20'));
  assert.equal(buttons.filter((it) => it.label.startsWith('nebula-') && !it.enabled).length, 5);
  await player.choose('Harbour');
  await player.choose('nebula-01');
  const { field, balls, stars_left } = await player.begin();
  assert.deepEqual([balls, stars_left], [10, 17]);
  await player.point(field, 0.502, 0.22);
  await player.click();
  await player.until((status) => status.score > 0);
});

test('slow motion and fast-forward leave the hash as the desktop has it', async (t) => {
  const { hash } = onDesktop('sim', 'nebula-07', '--bot', 'casual', '--seed', '2').at(-1);
  const frames = [];
  for (const hurried of [false, true]) {
    const player = await open(t, 'level=nebula-07&bot=casual&seed=2', { manualClock: true });
    await skipUntil(player.frame, (status) => status.scene === 'play');
    if (hurried) {
      await player.frame.focus('canvas');
      await player.page.keyboard.down('f');
    }
    assert.ok((await skipUntil(player.frame, (status) => status.pace > 0 && status.pace < 0.5)).stars_left <= 1);
    const end = await skipUntil(player.frame, (status) => status.scene === 'result');
    assert.equal(end.hash, hash);
    frames.push(end.frame);
  }
  assert.ok(frames[1] < frames[0] * 0.6, `${frames}`);
});
