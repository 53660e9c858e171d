// Touch, a simulated gamepad, and input that is cut short.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { skipUntil } from '../../scripts/browser.mjs';
import { PAD, pressPad, simulateGamepad, tiltLeftStick } from './gamepad.mjs';
import { open, touchScreen, within } from './host.mjs';

const PHONE = { width: 390, height: 844, touch: true };
/** A place on the outer page, beside the game's frame. */
const OUTSIDE = { x: 4, y: 4 };

test('a board and a stage are played by touch alone', async (t) => {
  const player = await open(t, '', PHONE);
  const screen = await touchScreen(player);
  await screen.tap('Play');
  const { field } = await player.scene('play');

  // A finger aims, and fires only as it lifts.
  await screen.down(within(field, 0.2, 0.5));
  await player.until((status) => status.aim < -10);
  await screen.move(within(field, 0.51, 0.46));
  const aimed = await player.until((status) => status.aim > 0);
  assert.equal(aimed.balls, 5);
  await screen.up();
  const scored = await player.until((status) => status.score > 0);
  assert.equal(scored.balls, 4);

  for (const label of ['Back', 'Leave', 'Strike', 'Launch']) await screen.tap(label);
  const { ship, bombs } = await player.scene('play');
  await screen.down([200, 600]);
  await player.frames(2);
  await screen.move([200, 560]);
  const moved = await player.until((status) => status.ship[1] < ship[1] - 60);
  assert.deepEqual([moved.ship[0], moved.device], [ship[0], 'touch']);
  await player.until((status) => status.kills > 0);

  // A second finger sets off a bomb while the first stays down.
  const bombButton = await player.button('Bomb');
  await screen.down([200, 560], within(bombButton, 0.5, 0.5));
  await player.until((status) => status.bombs === bombs - 1);
  await screen.up();

  await screen.tap('Pause');
  await player.scene('paused');
});

test('a cancelled touch fires nothing, and pauses', async (t) => {
  const player = await open(t, 'level=classic-01', PHONE);
  const screen = await touchScreen(player);
  const { field } = await player.scene('play');
  await screen.down(within(field, 0.4, 0.5));
  await screen.cancel();

  await player.choose('Resume');
  const resumed = await player.ticks(30);
  assert.equal(resumed.balls, 5);
});

test('a board and a stage are played by a gamepad alone, and unplugging it pauses', async (t) => {
  const player = await open(t, '', { prepare: (page) => page.addInitScript(simulateGamepad) });
  await player.scene('title');
  await player.frame.evaluate(() => window.plugIn());
  await pressPad(player, PAD.a);
  await player.scene('play');

  await tiltLeftStick(player, 0.15, 0);
  const drifted = await player.ticks(30);
  assert.equal(drifted.aim, 0, 'drift within the dead zone');

  await tiltLeftStick(player, 0.4, 0);
  await player.until((status) => status.aim > 0.5);
  await tiltLeftStick(player, 0, 0);
  await pressPad(player, PAD.a);
  const scored = await player.until((status) => status.score > 0);
  assert.deepEqual([scored.balls, scored.device], [4, 'gamepad']);

  // Through the pause menu to the title, and on to the first stage.
  await pressPad(player, PAD.start, PAD.right, PAD.down, PAD.down, PAD.a);
  await player.scene('title');
  await pressPad(player, PAD.down, PAD.a, PAD.a);
  const { ship, bombs } = await player.scene('play');

  await tiltLeftStick(player, 0, -0.5);
  await player.until((status) => status.ship[1] < ship[1] - 20);
  await tiltLeftStick(player, 0, 0);
  await player.until((status) => status.kills > 0);
  await pressPad(player, PAD.b);
  await player.until((status) => status.bombs === bombs - 1);

  await player.frame.evaluate(() => delete window.pad);
  await player.scene('paused');
});

test('losing focus pauses and lets go of held keys', async (t) => {
  const player = await open(t, 'level=strike-01');
  const { keyboard, mouse } = player.page;
  const { ship } = await player.begin();
  await keyboard.down('ArrowLeft');
  await player.until((status) => status.ship[0] < ship[0]);

  await mouse.click(OUTSIDE.x, OUTSIDE.y);
  const paused = await player.scene('paused');
  await keyboard.up('ArrowLeft');

  await player.choose('Resume');
  const resumed = await player.ticks(30);
  assert.deepEqual(resumed.ship, paused.ship);
});

test('a mouse released outside the frame is let go of, fires nothing, and pauses', async (t) => {
  const player = await open(t, 'level=classic-01');
  const { mouse } = player.page;
  const { field } = await player.begin();
  await player.point(field, 0.5, 0.5);
  await mouse.down();
  await player.ticks(5);

  await mouse.move(OUTSIDE.x, OUTSIDE.y, { steps: 3 });
  await mouse.up();
  await mouse.move(200, 200);

  await player.choose('Resume');
  const resumed = await player.ticks(30);
  assert.equal(resumed.balls, 5);

  await player.press('z');
  await player.until((status) => status.balls === 4);
});

test('arrows, Space and the wheel never scroll the outer page', async (t) => {
  const player = await open(t, 'level=classic-01');
  const { field } = await player.begin();
  await player.point(field, 0.5, 0.5);

  const keys = ['ArrowDown', 'Space', 'PageDown', 'End', 'p', 'ArrowDown', 'Space'];
  for (const key of keys) await player.press(key);
  await player.page.mouse.wheel(0, 300);
  await player.frames(10);

  const scrollY = await player.page.evaluate(() => window.scrollY);
  assert.equal(scrollY, 0);
});

test('a minute without frames causes no jump, and hiding the tab pauses', async (t) => {
  const { frame } = await open(t, 'level=strike-01', { manualClock: true });
  const frameAMinute = 1 / 60;
  const before = await skipUntil(frame, (status) => status.tick > 100);

  const after = await frame.evaluate((rate) => {
    window.runFrames(1, rate);
    return window.pegnova.status();
  }, frameAMinute);
  assert.ok(after.tick - before.tick <= 13);

  const hidden = await frame.evaluate((rate) => {
    Object.defineProperties(document, {
      hidden: { value: true },
      visibilityState: { value: 'hidden' },
    });
    document.dispatchEvent(new Event('visibilitychange'));
    window.runFrames(2, rate);
    return window.pegnova.status();
  }, frameAMinute);
  assert.deepEqual([hidden.scene, hidden.tick], ['paused', after.tick]);
});

test('an upright phone shows how long there is to hold out', async (t) => {
  const player = await open(t, 'level=voyage&seed=7&transcript=1', { ...PHONE, manualClock: true });
  const { transcript } = await skipUntil(player.frame, (status) => status.tick > 120);

  assert.ok(transcript.lines.some(({ text }) => /^TIME 1:1\d$/.test(text)));
});

test('a board that grows around its ball stops above the buttons for thumbs', async (t) => {
  const phone = { width: 390, height: 780, touch: true, manualClock: true };
  const player = await open(t, 'level=nebula-01&seed=1', phone);
  const { field: resting } = await skipUntil(player.frame, (status) => status.scene === 'play');

  const [x, y] = within(resting, 0.45, 0.5);
  await player.page.touchscreen.tap(player.origin.x + x, player.origin.y + y);
  const { field, buttons } = await skipUntil(player.frame, (status) => status.score > 0);

  const laser = buttons.find(({ label }) => label === 'Laser');
  assert.ok(field.height > 1.2 * resting.height);
  assert.ok(field.y + field.height <= laser.y + 0.5);
});
