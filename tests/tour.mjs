// The first minute of a new player, the same in a browser and on the desktop.
import assert from 'node:assert/strict';

export async function tour(player) {
  await player.scene('title');
  await scoreOnFirstBoard(player);

  // A shot has been fired, so Q asks first.
  await player.press('q');
  await player.button('Keep playing');
  await player.press('q');
  await player.scene('title');
  await shootDownAnEnemy(player);
}

async function scoreOnFirstBoard(player) {
  await player.choose('Level select');
  const { buttons } = await player.scene('select');
  const secondBoard = buttons.find((button) => button.label === 'classic-02');
  assert.equal(secondBoard.enabled, false);

  await player.choose('classic-01');
  const { field, balls, score } = await player.begin();
  assert.deepEqual([balls, score], [5, 0]);

  await player.point(field, 0.51, 0.46);
  await player.click();
  const scored = await player.until((status) => status.score > 0);
  assert.equal(scored.balls, 4);
}

async function shootDownAnEnemy(player) {
  await player.press('ArrowDown');
  await player.press('Enter');
  await player.scene('briefing');
  await player.press('Enter');
  const { ship, level, lives } = await player.begin();
  assert.deepEqual([level, lives], ['strike-01', 3]);

  // Q asks before it leaves a stage, even from the pause menu.
  await player.press('p');
  await player.press('q');
  await player.choose('Keep flying');

  await player.hold('ArrowUp', (status) => status.ship[1] < ship[1] - 20);
  const afterKill = await player.until((status) => status.kills > 0);
  assert.ok(afterKill.score > 0);
}
