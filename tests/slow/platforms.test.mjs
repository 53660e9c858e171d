// Other keyboards, pads, screens and needs than the usual ones.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { until } from '../../scripts/browser.mjs';
import { pressPad, simulateGamepad } from '../browser/gamepad.mjs';
import { drop, labelsOf, newProfile, open, reload } from '../browser/host.mjs';

const WITH_PAD = { prepare: (page) => page.addInitScript(simulateGamepad) };
/** The bits for these keys, in Chromium's own protocol. */
const CTRL = 2;
const COMMAND = 4;

/** Presses the key at a place of the US keyboard, as one that types `key`. */
async function pressAs(player, code, key, modifiers = 0) {
  const session = await player.page.context().newCDPSession(player.page);
  const text = modifiers ? undefined : key;
  await session.send('Input.dispatchKeyEvent', { type: 'keyDown', code, key, text, modifiers });
  await session.send('Input.dispatchKeyEvent', { type: 'keyUp', code, key, modifiers });
  await player.frames(2);
}

/** Runs in the page: the colours of the next frame, at a small size. */
async function nextPicture() {
  await new Promise(requestAnimationFrame);
  const pen = new OffscreenCanvas(90, 52).getContext('2d');
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(document.querySelector('canvas'), 0, 0, 90, 52);
  return [...pen.getImageData(0, 0, 90, 52).data];
}

/** The mean difference between two pictures, out of 255. */
function difference(a, b) {
  return a.reduce((sum, value, index) => sum + Math.abs(value - b[index]), 0) / a.length;
}

test('on AZERTY, Ctrl+Z and Command+Z undo, and keys have their own labels', async (t) => {
  const player = await open(t);
  await player.chooseEach('Workshop', 'New board', 'Peg');

  for (const modifier of [CTRL, COMMAND]) {
    await player.stroke([0.3, 0.5]);
    await player.button('Undo');
    await pressAs(player, 'KeyW', 'z', modifier);
    await player.until((status) => !status.buttons.find(({ label }) => label === 'Undo').enabled);
  }

  await player.chooseEach('Back', 'Back', 'Options', 'Keys');
  assert.equal((await player.button('Fire, charge')).hint, 'W');
  assert.equal((await player.button('Title screen')).hint, 'A');
});

test('an arrow that is let go under Command does not stick', async (t) => {
  const player = await open(t, 'level=strike-01');
  const { ship } = await player.begin();
  await player.page.keyboard.down('ArrowUp');
  await player.until((status) => status.ship[1] < ship[1]);

  // On a Mac, no release of the arrow ever comes.
  await player.press('Meta');
  const stopped = await player.ticks(5);
  assert.deepEqual((await player.ticks(20)).ship, stopped.ship);
  assert.ok(stopped.ship[1] > 100, 'it stopped short of the top');
});

test('the Enter that confirms a word in an input method leaves the field open', async (t) => {
  const player = await open(t);
  await player.chooseEach('Workshop', 'New board', '/name');
  const box = player.frame.locator('#text-box');

  for (const sign of [{ isComposing: true }, { keyCode: 229 }]) {
    await box.dispatchEvent('keydown', { key: 'Enter', ...sign });
    await player.frames(3);
    assert.ok(await box.isVisible());
  }
  await player.press('Enter');
  await box.waitFor({ state: 'hidden' });
});

test('letters that the font lacks are drawn, each in its own shape', async (t) => {
  const pictures = [];
  for (const name of ['ШШШШШШШШШШШШ', 'ГГГГГГГГГГГГ', 'ШШШШШШШШШШШШ']) {
    const player = await open(t);
    await player.chooseEach('Workshop', 'New board');
    await player.fill('/name', name);
    await player.frames(20);
    pictures.push(await player.frame.evaluate(nextPicture));
    await player.page.close();
  }

  const [first, other, same] = pictures;
  assert.ok(difference(first, other) > 0.01 + 2 * difference(first, same));
});

test('a resting axis flies nothing, and a pad has its own symbols and rumbles', async (t) => {
  const player = await open(t, 'level=strike-01', WITH_PAD);
  const { ship } = await player.begin();
  await player.frame.evaluate(() => window.plugIn({ mapping: '', axes: [0, -1, -1, 1] }));
  assert.deepEqual((await player.ticks(60)).ship, ship);

  await player.frame.evaluate(() => window.plugIn({ id: 'Wireless Controller (Vendor: 054c)' }));
  await pressPad(player, 1);
  const rumbles = await until(() => player.frame.evaluate(() => window.rumbles), (all) => all[0]);
  assert.ok(rumbles[0].strongMagnitude > 0.5);

  await player.chooseEach('Pause', 'Options', 'Gamepad');
  assert.equal((await player.button('Bomb, laser')).hint, 'Pad ○');
});

test('after a change of pixel ratio the picture is sharp and clicks land', async (t) => {
  const player = await open(t, '', { width: 500, height: 400 });
  await player.scene('title');

  await player.frame.evaluate(() => {
    window.devicePixelRatio = 1.5;
  });
  await player.frames(3);
  assert.equal(await player.frame.evaluate(() => document.querySelector('canvas').width), 750);

  await player.chooseEach('Options', 'Display', 'Quality', 'Quality', 'Quality');
  await player.until((status) => status.quality === 'low');
  await player.choose('Back');
  await player.scene('title');
  assert.ok((await player.frame.evaluate(() => document.querySelector('canvas').width)) < 500);
});

test('a lost WebGL context comes back, paused, with the same picture', async (t) => {
  const player = await open(t, 'level=strike-01', { broken: true });
  await player.begin();
  await player.press('p');
  await player.frames(20);
  const before = await player.frame.evaluate(nextPicture);
  await player.choose('Resume');

  await player.frame.evaluate(async () => {
    const loser = document.querySelector('canvas').getContext('webgl').getExtension('WEBGL_lose_context');
    loser.loseContext();
    await new Promise((resolve) => setTimeout(resolve, 200));
    loser.restoreContext();
  });
  await player.scene('paused');
  await player.frames(20);

  assert.ok(difference(before, await player.frame.evaluate(nextPicture)) < 4);
  await player.choose('Resume');
  await player.ticks(10);
});

test('with reduced motion a menu stands still, and a frame offers no fullscreen', async (t) => {
  const player = await open(t, '', { prepare: (page) => page.emulateMedia({ reducedMotion: 'reduce' }) });
  await player.chooseEach('Options', 'Display');
  assert.ok(!labelsOf((await player.status()).buttons).includes('Fullscreen'));

  async function movement() {
    await player.frames(25);
    const first = await player.frame.evaluate(nextPicture);
    await player.frames(25);
    return difference(first, await player.frame.evaluate(nextPicture));
  }
  // A notice may still be fading out.
  let least = Infinity;
  for (let tries = 0; tries < 20 && least > 0; tries++) least = await movement();
  assert.equal(least, 0);
  await player.chooseEach('Reduced motion', 'Reduced motion');
  assert.ok((await movement()) > 0);
});

test('leaving fullscreen pauses', async (t) => {
  const player = await open(t, 'level=classic-01');
  await player.begin();
  await player.frame.evaluate(() => document.dispatchEvent(new Event('fullscreenchange')));
  await player.scene('paused');
});

test('a screen reader is told of each screen, focus and dialog, as text', async (t) => {
  const player = await open(t);
  const hears = (words) =>
    until(() => player.frame.getByRole('status').textContent(), (text) => words.test(text));

  await hears(/title\. Play/);
  await player.press('ArrowDown');
  await hears(/^Strike/);

  await player.choose('Voyage');
  await hears(/^Voyage\. One ship/);

  await drop(player, '<b>.json', '{');
  await hears(/<b>\.json/);
});

test('Safari in a frame is told once that saves will not last', async (t) => {
  const asSafari = () => Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });
  const profile = await newProfile(t);
  const player = await open(t, '', { profile, prepare: (page) => page.addInitScript(asSafari) });

  const { buttons } = await player.scene('question');
  assert.deepEqual(labelsOf(buttons), ['Own tab', 'Export', 'Carry on']);
  const [tab] = await Promise.all([profile.waitForEvent('page'), player.choose('Own tab')]);
  await tab.waitForFunction(() => window.pegnova?.status().scene === 'title');
  await tab.close();

  await player.choose('Carry on');
  await player.scene('title');
  await reload(player);
  await player.scene('title');
});
