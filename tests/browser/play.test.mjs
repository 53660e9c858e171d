// Playing, with real mouse and key events.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { skipUntil } from '../../scripts/browser.mjs';
import { tour } from '../tour.mjs';
import { open } from './host.mjs';

/** With the clock taken over: presses a key, and lets a fifth of a second pass. */
async function press(player, key) {
  await player.page.keyboard.press(key);
  await player.frame.evaluate(() => window.runFrames(2, 10));
  return player.status();
}

test('title, level select, a ball that scores, Q, and an enemy shot down', async (t) => {
  const player = await open(t);
  await tour(player);
  assert.equal(await player.page.evaluate(() => window.scrollY), 0, 'the arrows scrolled the outer page');
});

test('a press that began under a banner, a pause or a button fires nothing', async (t) => {
  const player = await open(t, 'level=classic-01');
  const { mouse } = player.page;
  const settle = async () => (await player.ticks(20)).balls;
  const intro = await player.scene('intro');
  assert.equal(intro.tick, 0);
  await player.point(intro.field, 0.5, 0.5);
  await mouse.down();
  await player.scene('play');
  await mouse.up();
  assert.equal(await settle(), 5);

  await mouse.down();
  await settle();
  await player.press('p');
  const { tick } = await player.scene('paused');
  await mouse.up();
  await player.frames(5);
  assert.equal((await player.status()).tick, tick);
  await player.choose('Resume');
  await player.choose((await player.status()).buttons.find((button) => button.label.startsWith('Fast')).label);
  assert.equal(await settle(), 5);

  await player.press('Space');
  assert.equal(await settle(), 4, 'a tap within one frame counts');
});

test('the number row, Lindslay Mode, R and Back', async (t) => {
  const player = await open(t);
  await player.scene('title');
  await player.press('0');
  assert.equal((await player.begin()).level, 'classic-10');
  await player.press('4');
  const { field, level } = await player.begin();
  assert.equal(level, 'classic-04');
  await player.point(field, 0.2, 0.8);
  await player.click();
  await player.until((status) => status.balls === 4);
  await player.press('l');
  await player.until((status) => status.assisted);
  await player.press('r');
  const retried = await player.begin();
  assert.deepEqual([retried.balls, retried.assisted, retried.total], [5, false, 0]);
  await player.choose('Back');
  await player.choose('Level select');
  const { buttons } = await player.scene('select');
  const unlocked = buttons.filter((button) => button.label.startsWith('classic-') && button.enabled);
  assert.deepEqual(unlocked.map((button) => button.label), ['classic-01', 'classic-04', 'classic-10']);
});

test('a win shows a message for 3 s, and the next level starts with the total; the last leads to the ending', async (t) => {
  const { frame } = await open(t, 'level=classic-09&bot=best&seed=1', { manualClock: true });
  const result = await skipUntil(frame, (status) => status.scene === 'result');
  assert.ok(result.outcome === 'won' && result.message);
  const start = await frame.evaluate(() => performance.now());
  const next = await skipUntil(frame, (status) => status.scene === 'intro');
  const waited = (await frame.evaluate(() => performance.now())) - start;
  assert.ok(waited > 2950 && waited < 3300, `${waited} ms on the game's clock`);
  assert.deepEqual([next.level, next.score, next.total], ['classic-10', 0, result.score]);
  assert.ok((await skipUntil(frame, (status) => status.scene === 'ending')).total > result.score);
});

test('a loss restarts the board without counting the attempt, and the messages vary', async (t) => {
  const player = await open(t, 'level=classic-10', { manualClock: true });
  const messages = new Set();
  for (let attempt = 0; attempt < 12 && messages.size < 2; attempt++) {
    let status = await skipUntil(player.frame, (status) => status.scene === 'play');
    assert.deepEqual([status.level, status.balls, status.total], ['classic-10', 5, 0]);
    await player.page.keyboard.down('ArrowLeft');
    await skipUntil(player.frame, (status) => status.tick > 240);
    await player.page.keyboard.up('ArrowLeft');
    while (status.scene === 'play') {
      await press(player, 'z');
      status = await skipUntil(player.frame, (status) => status.ready || status.scene === 'result');
    }
    if (status.outcome === 'won') await press(player, 'r');
    else messages.add(status.message);
  }
  assert.equal(messages.size, 2);
});

test('in a stage Q asks first, the number row waits for a pause, and the last life offers a continue', async (t) => {
  const player = await open(t, 'level=strike-02&seed=1', { manualClock: true });
  await skipUntil(player.frame, (status) => status.scene === 'play');
  assert.equal((await press(player, '3')).level, 'strike-02');
  assert.deepEqual((await press(player, 'q')).buttons.map((button) => button.label), ['Keep flying', 'Leave']);
  assert.equal((await press(player, 'Enter')).scene, 'play');
  await skipUntil(player.frame, (status) => status.scene === 'continue' && status.buttons[0].label === 'Continue');
  for (const key of ['q', 'r', '3']) assert.equal((await press(player, key)).scene, 'continue');
  assert.equal((await press(player, 'Enter')).lives, 3);
  await press(player, 'Escape');
  assert.equal((await press(player, '3')).level, 'classic-03');
});

test('a cleared stage shows its tally, and the next starts with the score', async (t) => {
  const player = await open(t, 'level=strike-01&bot=casual&seed=1', { manualClock: true });
  const tally = await skipUntil(player.frame, (status) => status.buttons[0].label === 'Onward');
  const next = await press(player, 'Enter');
  assert.deepEqual([next.level, next.score, next.lives], ['strike-02', tally.score, tally.lives]);
});

test('the game runs at the same speed at 30, 60 and 144 frames a second, and F triples it', async (t) => {
  const { page, frame } = await open(t, 'level=classic-05', { manualClock: true, width: 360, height: 360 });
  await skipUntil(frame, (status) => status.scene === 'play');
  const ticksInASecond = (rate) =>
    frame.evaluate((rate) => {
      const { tick } = window.pegnova.status();
      window.runFrames(rate, rate);
      return window.pegnova.status().tick - tick;
    }, rate);
  for (const rate of [30, 60, 144]) assert.ok(Math.abs((await ticksInASecond(rate)) - 120) <= 1, `at ${rate}`);
  await page.keyboard.down('f');
  assert.ok(Math.abs((await ticksInASecond(30)) - 360) <= 1);
});

test('the field and every button fit the window, from a small phone to 4K', async (t) => {
  for (const [width, height, scale] of [[360, 640, 2], [844, 390, 1], [3840, 2160, 1]]) {
    const player = await open(t, '', { manualClock: true, width, height, scale });
    const screens = [await skipUntil(player.frame, (status) => status.scene === 'title')];
    const keys = width > 1000 ? ['8'] : ['ArrowDown', 'Enter', 'Escape', '8', 'p'];
    for (const key of keys) screens.push(await press(player, key));
    for (const { scene, buttons, field } of screens) {
      for (const area of [...buttons, ...(field ? [field] : [])]) {
        const inside = area.x > -0.5 && area.y > -0.5 && area.x + area.width < width + 0.5 && area.y + area.height < height + 0.5;
        assert.ok(inside && Math.min(area.width, area.height) > 43.9, `${scene} at ${width}×${height}: ${JSON.stringify(area)}`);
      }
    }
  }
});
