// Duels and rivals in a real browser.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { skipUntil } from '../../scripts/browser.mjs';
import { chooseByPad, PAD, pressPad, simulateGamepad, tiltLeftStick } from './gamepad.mjs';
import { assertFits, drop, labelsOf, longTest, onDesktop, open } from './host.mjs';

const CODE = readFileSync('tests/fixtures/format-2/rival.txt', 'utf8').trim();

test('a link opens on the true score of a rival, whose ghost shoots when the player does', async (t) => {
  const player = await open(t, `rival=${encodeURIComponent(CODE)}`);
  const { level, score } = await player.scene('rival');
  assert.equal(level, 'nebula-01');
  assert.equal(score, onDesktop('verify', CODE)[0].score);

  await player.choose('Race its ghost');
  const { field, ghost_score } = await player.begin();
  assert.equal(ghost_score, 0);

  await player.point(field, 0.4, 0.5);
  await player.click();
  await player.until((status) => status.ghost_score > 0);
});

test('a code that was cut short is refused, with the reason', async (t) => {
  const player = await open(t, 'seed=1');
  await player.scene('title');

  await drop(player, 'rival.txt', CODE.slice(0, -20));

  const { message } = await player.scene('error');
  assert.match(message, /cut short|damaged/);
});

test('a duel is picked in level select, and the launcher passes to the second player', async (t) => {
  const player = await open(t, 'seed=1');
  await player.chooseEach('Level select', 'Nebula', 'Duel', 'nebula-01', 'A friend');
  const { field, balls } = await player.begin();

  await player.point(field, 0.4, 0.5);
  await player.click();
  await player.until((status) => status.balls === balls - 1);
  await player.page.keyboard.down('f');
  await player.until((status) => status.player === 1);
  await player.page.keyboard.up('f');
  assert.equal((await player.status()).balls, balls);
});

/** Runs in the page: puts down the pad in hand, and takes up another. */
function takeSecondPad() {
  window.idlePad = window.pad;
  window.plugIn();
}

async function openWithPad(t, query, scene) {
  const player = await open(t, query, { prepare: (page) => page.addInitScript(simulateGamepad) });
  await player.scene(scene);
  await player.frame.evaluate(() => window.plugIn());
  return player;
}

/** Skips the opening title, aims to one side and shoots. Returns the status from before the shot. */
async function shootByPad(player, side) {
  const { scene } = await player.until((status) => ['intro', 'play'].includes(status.scene));
  if (scene === 'intro') await pressPad(player, PAD.a);
  const before = await player.until((status) => status.scene === 'play' && status.ready);

  await tiltLeftStick(player, 0.5 * side, 0);
  await player.until((status) => status.aim * side > 3);
  await tiltLeftStick(player, 0, 0);
  await pressPad(player, PAD.a);
  await player.until((status) => status.balls < before.balls);
}

longTest('a duel is played with two pads', async (t) => {
  const player = await openWithPad(t, 'seed=1', 'title');
  await chooseByPad(player, 'Level select', 'Nebula', 'Duel', 'nebula-01', 'A friend');

  await shootByPad(player, 1);
  await player.until((status) => status.player === 1);
  await player.frame.evaluate(takeSecondPad);
  await shootByPad(player, -1);
  await player.until((status) => status.player === 0);
});

test('a rival is raced by pad', async (t) => {
  const player = await openWithPad(t, `rival=${encodeURIComponent(CODE)}`, 'rival');
  await chooseByPad(player, 'Race its ghost');

  await shootByPad(player, 1);
  await player.until((status) => status.ghost_score > 0);
});

longTest('the logbook and the daily board are reached by pad', async (t) => {
  const player = await openWithPad(t, '', 'title');
  await chooseByPad(player, 'Level select', 'Logbook', 'Codex', 'Badges', 'First light');
  await pressPad(player, PAD.b);
  await chooseByPad(player, 'Daily board');

  await shootByPad(player, 1);
});

test('a result gives a code', async (t) => {
  const player = await open(t, 'level=classic-01&bot=best&seed=1', { manualClock: true });
  await skipUntil(player.frame, (status) => status.buttons.some(({ label }) => label === 'Share'));
  const { buttons } = await player.status();
  const { x, y, width, height } = buttons.find(({ label }) => label === 'Share');

  await player.page.mouse.click(player.origin.x + x + width / 2, player.origin.y + y + height / 2);

  const sheet = await skipUntil(player.frame, (status) => status.scene === 'share');
  assert.ok(labelsOf(sheet.buttons).includes('Copy code'));
});

test('the daily board is that of the date, and the logbook fits a phone', async (t) => {
  const size = { width: 360, height: 640 };
  const prepare = (page) => page.addInitScript(() => (Date.now = () => Date.UTC(2027, 2, 1, 12)));
  const player = await open(t, '', { ...size, touch: true, prepare });
  await player.chooseEach('Level select', 'Logbook');
  await player.scene('logbook');

  for (const tab of ['Sky', 'Codex', 'Totals', 'Badges']) {
    await player.choose(tab);
    await player.frames(2);
    assertFits(await player.status(), size);
  }
  assert.ok(labelsOf((await player.status()).buttons).includes('First light'));

  await player.chooseEach('Back', 'Daily board');
  const { level } = await player.begin();
  assert.equal(level, 'nebula-06');
});
