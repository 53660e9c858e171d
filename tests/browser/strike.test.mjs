// Choosing a ship, flying by mouse, a stage's music, practice and the grade.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { skipUntil } from '../../scripts/browser.mjs';
import { labelsOf, longTest, open } from './host.mjs';

longTest('a ship is chosen, follows the mouse, and can then practise where it has been', async (t) => {
  const player = await open(t, '', { width: 640, height: 560 });
  await player.choose('Strike');
  const first = await player.scene('briefing');
  assert.deepEqual(labelsOf(first.buttons).slice(0, 5), ['Launch', 'Back', 'Nova', 'Lance', 'Hive']);

  await player.chooseEach('Lance', 'Launch');
  const { field } = await player.begin();
  await player.until((status) => status.music === 'First Light');

  await player.point(field, 0.5, 0.9);
  await player.ticks(10);
  await player.point(field, 0.25, 0.75);
  await player.until(({ ship }) => Math.hypot(ship[0] - 135, ship[1] - 540) < 3);

  await player.press('q');
  await player.chooseEach('Leave', 'Strike', 'Practice');
  const practice = await player.status();
  assert.deepEqual(labelsOf(practice.buttons), ['Back', 'The Reef']);

  await player.choose('The Reef');
  const practising = await player.begin();
  assert.equal(practising.section, 1);
});

test('a stage goes through its sections, its mid-boss and its boss to a grade', async (t) => {
  const query = 'level=strike-01&bot=expert&ship=hive&difficulty=easy&seed=1';
  const { frame } = await open(t, query, { manualClock: true, width: 480, height: 480 });

  const midboss = await skipUntil(frame, (status) => status.boss);
  assert.deepEqual([midboss.boss, midboss.section], ['The Harbour Master', 1]);

  const boss = await skipUntil(frame, (status) => status.phase === 2);
  assert.deepEqual([boss.boss, boss.section], ['The Albatross', 3]);

  const tally = await skipUntil(frame, (status) => status.buttons[0].label === 'Onward');
  assert.match(tally.grade, /^[SABCD]$/);
});
