// Touch, a simulated gamepad, and input that is cut short.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { skipUntil } from '../../scripts/browser.mjs';
import { open, touchScreen, within } from './host.mjs';

const PHONE = { width: 390, height: 844, touch: true };

test('a board and a stage are played by touch alone', async (t) => {
  const player = await open(t, '', PHONE);
  const screen = await touchScreen(player);
  await screen.tap('Play');
  const { field } = await player.scene('play');
  await screen.down(within(field, 0.2, 0.5));
  await player.until((status) => status.aim < -10);
  await screen.move(within(field, 0.51, 0.46));
  assert.equal((await player.until((status) => status.aim > 0)).balls, 5);
  await screen.up();
  assert.equal((await player.until((status) => status.score > 0)).balls, 4);

  for (const label of ['Back', 'Strike', 'Launch']) await screen.tap(label);
  const { ship, bombs } = await player.scene('play');
  await screen.down([200, 600]);
  await screen.move([200, 560]);
  const moved = await player.until((status) => status.ship[1] < ship[1] - 60);
  assert.deepEqual([moved.ship[0], moved.device], [ship[0], 'touch']);
  await player.until((status) => status.kills > 0);
  await screen.down([200, 560], within(await player.button('Bomb'), 0.5, 0.5));
  await player.until((status) => status.bombs === bombs - 1);
  await screen.up();
  await screen.tap('Pause');
  await player.scene('paused');
});

test('a cancelled touch fires nothing, and pauses', async (t) => {
  const player = await open(t, 'level=classic-01', PHONE);
  const screen = await touchScreen(player);
  await screen.down(within((await player.scene('play')).field, 0.4, 0.5));
  await screen.cancel();
  await player.choose('Resume');
  assert.equal((await player.ticks(30)).balls, 5);
});

/** Runs in the page: a gamepad that the test works through `window.pad`. */
function simulateGamepad() {
  navigator.getGamepads = () => [window.pad ?? null];
  window.plugIn = () => {
    window.pad = { buttons: Array.from({ length: 17 }, () => ({ pressed: false })), axes: [0, 0, 0, 0] };
    window.dispatchEvent(new Event('gamepadconnected'));
  };
}

test('a board and a stage are played by a gamepad alone, and unplugging it pauses', async (t) => {
  const player = await open(t, '', { prepare: (page) => page.addInitScript(simulateGamepad) });
  const [A, B, START, DOWN, RIGHT] = [0, 1, 9, 13, 15];
  const tilt = (axes) => player.frame.evaluate((axes) => (window.pad.axes = axes), axes);
  // Each press lasts one frame, however slow frames are.
  const press = async (...buttons) => {
    for (const button of buttons) {
      await player.frame.evaluate(async (button) => {
        for (const pressed of [true, false, false]) {
          window.pad.buttons[button].pressed = pressed;
          await new Promise(requestAnimationFrame);
        }
      }, button);
    }
  };
  await player.scene('title');
  await player.frame.evaluate(() => window.plugIn());
  await press(A);
  await player.scene('play');
  await tilt([0.15, 0, 0, 0]);
  assert.equal((await player.ticks(30)).aim, 0, 'drift within the dead zone');
  await tilt([0.4, 0, 0, 0]);
  await player.until((status) => status.aim > 0.5);
  await tilt([0, 0, 0, 0]);
  await press(A);
  const scored = await player.until((status) => status.score > 0);
  assert.deepEqual([scored.balls, scored.device], [4, 'gamepad']);

  await press(START, RIGHT, DOWN, DOWN, A);
  await player.scene('title');
  await press(DOWN, A, A);
  const { ship, bombs } = await player.scene('play');
  await tilt([0, -0.5, 0, 0]);
  await player.until((status) => status.ship[1] < ship[1] - 20);
  await tilt([0, 0, 0, 0]);
  await player.until((status) => status.kills > 0);
  await press(B);
  await player.until((status) => status.bombs === bombs - 1);
  await player.frame.evaluate(() => delete window.pad);
  await player.scene('paused');
});

test('losing focus pauses and lets go of held keys', async (t) => {
  const player = await open(t, 'level=strike-01');
  const { ship } = await player.begin();
  await player.page.keyboard.down('ArrowLeft');
  await player.until((status) => status.ship[0] < ship[0]);
  await player.page.mouse.click(4, 4);
  const paused = await player.scene('paused');
  await player.page.keyboard.up('ArrowLeft');
  await player.choose('Resume');
  assert.deepEqual((await player.ticks(30)).ship, paused.ship);
});

test('a mouse released outside the frame is let go of, fires nothing, and pauses', async (t) => {
  const player = await open(t, 'level=classic-01');
  await player.point((await player.begin()).field, 0.5, 0.5);
  await player.page.mouse.down();
  await player.ticks(5);
  await player.page.mouse.move(4, 4, { steps: 3 });
  await player.page.mouse.up();
  await player.page.mouse.move(200, 200);
  await player.choose('Resume');
  assert.equal((await player.ticks(30)).balls, 5);
  await player.press('z');
  await player.until((status) => status.balls === 4);
});

test('arrows, Space and the wheel never scroll the outer page', async (t) => {
  const player = await open(t, 'level=classic-01');
  await player.point((await player.begin()).field, 0.5, 0.5);
  for (const key of ['ArrowDown', 'Space', 'PageDown', 'End', 'p', 'ArrowDown', 'Space']) await player.press(key);
  await player.page.mouse.wheel(0, 300);
  await player.frames(10);
  assert.equal(await player.page.evaluate(() => window.scrollY), 0);
});

test('a minute without frames causes no jump, and hiding the tab pauses', async (t) => {
  const { frame } = await open(t, 'level=strike-01', { manualClock: true });
  const before = await skipUntil(frame, (status) => status.tick > 100);
  const after = await frame.evaluate(() => (window.runFrames(1, 1 / 60), window.pegnova.status()));
  assert.ok(after.tick - before.tick <= 13);
  const hidden = await frame.evaluate(() => {
    Object.defineProperties(document, { hidden: { value: true }, visibilityState: { value: 'hidden' } });
    document.dispatchEvent(new Event('visibilitychange'));
    window.runFrames(2, 1 / 60);
    return window.pegnova.status();
  });
  assert.deepEqual([hidden.scene, hidden.tick], ['paused', after.tick]);
});
