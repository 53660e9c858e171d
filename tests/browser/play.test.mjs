// Playing, with real mouse and key events.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { skipUntil } from '../../scripts/browser.mjs';
import { tour } from '../tour.mjs';
import { assertFits, labelsOf, open } from './host.mjs';

const TICKS_PER_SECOND = 120;

/** With the clock taken over: presses a key, and gives the status a fifth of a second later. */
async function press(player, key) {
  await player.page.keyboard.press(key);
  await player.frame.evaluate(() => window.runFrames(2, 10));
  return player.status();
}

/** The balls left, once any shot has had time to be fired. */
async function ballsLeft(player) {
  const { balls } = await player.ticks(20);
  return balls;
}

/** With the clock taken over: fires every ball to the far left, and gives the status at the end. */
async function wasteAllBalls(player) {
  await player.page.keyboard.down('ArrowLeft');
  await skipUntil(player.frame, (status) => status.tick > 240);
  await player.page.keyboard.up('ArrowLeft');

  while (true) {
    await press(player, 'z');
    const now = await skipUntil(
      player.frame,
      (status) => status.ready || status.scene === 'result',
    );
    if (now.scene !== 'play') return now;
  }
}

/** Runs in the page: plays for a second at a frame rate, and counts the ticks. */
function countTicksInASecond(rate) {
  const { tick } = window.pegnova.status();
  window.runFrames(rate, rate);
  return window.pegnova.status().tick - tick;
}

test('title, level select, a ball that scores, Q, and an enemy shot down', async (t) => {
  const player = await open(t);
  await tour(player);

  const scrollY = await player.page.evaluate(() => window.scrollY);
  assert.equal(scrollY, 0, 'the arrows scrolled the outer page');
});

test('a press that began under a banner, a pause or a button fires nothing', async (t) => {
  const player = await open(t, 'level=classic-01');
  const { mouse } = player.page;

  // A press on the banner.
  const intro = await player.scene('intro');
  assert.equal(intro.tick, 0);
  await player.point(intro.field, 0.5, 0.5);
  await mouse.down();
  await player.scene('play');
  await mouse.up();
  assert.equal(await ballsLeft(player), 5);

  // A press that ends during a pause.
  await mouse.down();
  await player.ticks(20);
  await player.press('p');
  const paused = await player.scene('paused');
  await mouse.up();
  await player.frames(5);
  const released = await player.status();
  assert.equal(released.tick, paused.tick);

  // Presses on buttons.
  await player.choose('Resume');
  const { buttons } = await player.status();
  const fastForward = buttons.find((button) => button.label.startsWith('Fast'));
  await player.choose(fastForward.label);
  assert.equal(await ballsLeft(player), 5);

  await player.press('Space');
  assert.equal(await ballsLeft(player), 4, 'a tap within one frame counts');
});

test('the number row, Lindslay Mode, R and Back', async (t) => {
  const player = await open(t);
  await player.scene('title');
  await player.press('0');
  const tenth = await player.begin();
  assert.equal(tenth.level, 'classic-10');

  await player.press('4');
  const fourth = await player.begin();
  assert.equal(fourth.level, 'classic-04');

  await player.point(fourth.field, 0.2, 0.8);
  await player.click();
  await player.until((status) => status.balls === 4);
  await player.press('l');
  await player.until((status) => status.assisted);

  await player.press('r');
  await player.choose('Retry');
  const retried = await player.begin();
  assert.deepEqual([retried.balls, retried.assisted, retried.total], [5, false, 0]);

  await player.chooseEach('Back', 'Level select');
  const { buttons } = await player.scene('select');
  const unlocked = buttons.filter(({ label, enabled }) => enabled && label.startsWith('classic-'));
  assert.deepEqual(labelsOf(unlocked), ['classic-01', 'classic-04', 'classic-10']);
});

test('a win shows for 3 s, the total carries on, and the last leads to the ending', async (t) => {
  const { frame } = await open(t, 'level=classic-09&bot=best&seed=1', { manualClock: true });
  const readClock = () => frame.evaluate(() => performance.now());

  const result = await skipUntil(frame, (status) => status.scene === 'result');
  assert.equal(result.outcome, 'won');
  assert.ok(result.message);

  const shownAt = await readClock();
  const next = await skipUntil(frame, (status) => status.scene === 'intro');
  const shownMs = (await readClock()) - shownAt;
  assert.ok(shownMs > 2950 && shownMs < 3300, `${shownMs} ms on the game's clock`);
  assert.deepEqual([next.level, next.score, next.total], ['classic-10', 0, result.score]);

  const ending = await skipUntil(frame, (status) => status.scene === 'ending');
  assert.ok(ending.total > result.score);
});

test('a loss restarts the board without counting the attempt, and the messages vary', async (t) => {
  const player = await open(t, 'level=classic-10', { manualClock: true });

  const messages = new Set();
  for (let attempt = 0; attempt < 12 && messages.size < 2; attempt++) {
    const start = await skipUntil(player.frame, (status) => status.scene === 'play');
    assert.deepEqual([start.level, start.balls, start.total], ['classic-10', 5, 0]);

    const result = await wasteAllBalls(player);
    if (result.outcome === 'won') {
      await press(player, 'r');
    } else {
      messages.add(result.message);
    }
  }
  assert.equal(messages.size, 2);
});

test('in a stage Q asks, the number row needs a pause, and a continue is offered', async (t) => {
  const player = await open(t, 'level=strike-02&seed=1', { manualClock: true });
  await skipUntil(player.frame, (status) => status.scene === 'play');
  const unmoved = await press(player, '3');
  assert.equal(unmoved.level, 'strike-02');

  const question = await press(player, 'q');
  assert.deepEqual(labelsOf(question.buttons), ['Keep flying', 'Leave']);
  const answered = await press(player, 'Enter');
  assert.equal(answered.scene, 'play');

  // A ship that is left alone loses its last life.
  await skipUntil(
    player.frame,
    (status) => status.scene === 'continue' && status.buttons[0].label === 'Continue',
  );
  for (const key of ['q', 'r', '3']) {
    const { scene } = await press(player, key);
    assert.equal(scene, 'continue');
  }
  const continued = await press(player, 'Enter');
  assert.equal(continued.lives, 3);

  await press(player, 'Escape');
  await press(player, '3');
  const jumped = await press(player, '3');
  assert.equal(jumped.level, 'classic-03');
});

test('a cleared stage shows its tally, and the next starts with the score', async (t) => {
  const player = await open(t, 'level=strike-01&bot=casual&seed=1', { manualClock: true });
  const tally = await skipUntil(player.frame, (status) => status.buttons[0].label === 'Onward');

  const next = await press(player, 'Enter');
  assert.deepEqual([next.level, next.score, next.lives], ['strike-02', tally.score, tally.lives]);
});

test('the speed is the same at 30, 60, 144 and 240 frames a second, and F triples it', async (t) => {
  const options = { manualClock: true, width: 360, height: 360 };
  const { page, frame } = await open(t, 'level=classic-05', options);
  await skipUntil(frame, (status) => status.scene === 'play');

  for (const rate of [30, 60, 144, 240]) {
    const ticks = await frame.evaluate(countTicksInASecond, rate);
    assert.ok(Math.abs(ticks - TICKS_PER_SECOND) <= 1, `at ${rate}`);
  }

  await page.keyboard.down('f');
  const fastTicks = await frame.evaluate(countTicksInASecond, 30);
  assert.ok(Math.abs(fastTicks - 3 * TICKS_PER_SECOND) <= 1);
});

test('the field and every button fit the window, from a small phone to 4K', async (t) => {
  const throughMenus = ['ArrowDown', 'Enter', 'Escape', '8', 'p'];
  const cases = [
    { size: { width: 360, height: 640, scale: 2 }, keys: throughMenus },
    { size: { width: 844, height: 390, scale: 1 }, keys: throughMenus },
    // Software rendering is slow at this size, so it goes straight to a board.
    { size: { width: 3840, height: 2160, scale: 1 }, keys: ['8'] },
  ];

  for (const { size, keys } of cases) {
    const player = await open(t, '', { manualClock: true, ...size });
    const title = await skipUntil(player.frame, (status) => status.scene === 'title');
    assertFits(title, size);

    for (const key of keys) {
      const status = await press(player, key);
      assertFits(status, size);
    }
  }
});
