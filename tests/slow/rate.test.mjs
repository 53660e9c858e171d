// The Workshop's Rate, which plays twenty games between frames.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open } from '../browser/host.mjs';

test('Rate gives the win rate of a board, and speaks of its pegs', async (t) => {
  const player = await open(t);
  await player.chooseEach('Workshop', 'New board', 'Peg');
  for (const x of [0.25, 0.5, 0.75]) await player.stroke([x, 0.5]);

  await player.choose('Rate');
  const { message } = await player.until((status) => /peg/.test(status.message));
  assert.match(message, /^Win rate \d+%.* of 20\./);
});
