// What reaches the speaker.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { skipUntil, until } from '../../scripts/browser.mjs';
import { open } from './host.mjs';

const METERED = { prepare: (page) => page.addInitScript(meterOutput) };

/** Runs in the page: whatever is connected to the output is metered too. */
function meterOutput() {
  // The most that an analyser keeps, which is about three quarters of a second.
  const sampleCount = 32768;

  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode) {
      window.meter ??= new AnalyserNode(this.context, { fftSize: sampleCount });
      connect.call(this, window.meter);
    }
    return connect.call(this, target);
  };

  window.readMeter = () => {
    const samples = new Float32Array(sampleCount);
    window.meter?.getFloatTimeDomainData(samples);
    const peak = Math.max(...samples.map(Math.abs));
    return { peak, state: window.meter?.context.state };
  };
}

/** Runs in the page. */
function setTabHidden(isHidden) {
  Object.defineProperty(document, 'hidden', { value: isHidden, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
}

/** Runs in the page: the speaker keeps the game's time, so that a track passes in moments. */
function followGameClock() {
  Object.defineProperty(window.meter.context, 'currentTime', {
    get: () => performance.now() / 1000,
  });
}

/** Waits until `accepts` is content with the meter's reading. */
function untilOutput(player, accepts) {
  const readMeter = () => player.frame.evaluate(() => window.readMeter());
  return until(readMeter, accepts);
}

test('music is heard, keeps its place across scenes, and stops in a hidden tab', async (t) => {
  const player = await open(t, '', METERED);
  await player.choose('Help');
  await untilOutput(player, ({ peak }) => peak > 0.01);

  const before = await player.until((status) => status.music_seconds > 2);
  await player.chooseEach('Back', 'Play');
  const after = await player.begin();
  assert.equal(after.music, before.music);
  assert.ok(after.music_seconds >= before.music_seconds);

  await player.frame.evaluate(setTabHidden, true);
  await untilOutput(player, ({ state }) => state === 'suspended');
  await player.frame.evaluate(setTabHidden, false);
  await untilOutput(player, ({ state }) => state === 'running');
});

test('with the music off, the output is silent until a ball is fired', async (t) => {
  const player = await open(t, '', METERED);
  await player.choose('Options');
  await player.choose('Music', 0.02);
  await player.chooseEach('Back', 'Play');
  await player.begin();
  await untilOutput(player, ({ peak }) => peak === 0);

  await player.press('z');
  await untilOutput(player, ({ peak }) => peak > 0.02);
});

test('another track follows the first', async (t) => {
  const player = await open(t, '', { ...METERED, manualClock: true });
  const first = await skipUntil(player.frame, (status) => status.music);
  await player.page.keyboard.press('ArrowDown');
  await untilOutput(player, ({ state }) => state === 'running');

  await player.frame.evaluate(followGameClock);
  await skipUntil(player.frame, (status) => status.music_seconds > 90);
  const second = await skipUntil(player.frame, (status) => status.music_seconds < 5);
  assert.notEqual(second.music, first.music);
});
