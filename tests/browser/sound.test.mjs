// What reaches the speaker.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { skipUntil, until } from '../../scripts/browser.mjs';
import { open } from './host.mjs';

/** Runs in the page: whatever is connected to the output is metered too. */
function meterOutput() {
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode) connect.call(this, (window.meter ??= new AnalyserNode(this.context, { fftSize: 32768 })));
    return connect.call(this, target);
  };
  window.peak = () => {
    const samples = new Float32Array(32768);
    window.meter?.getFloatTimeDomainData(samples);
    return { peak: Math.max(...samples.map(Math.abs)), state: window.meter?.context.state };
  };
}

const metered = { prepare: (page) => page.addInitScript(meterOutput) };
const output = (player, test) => until(() => player.frame.evaluate(() => window.peak()), test);

test('music reaches the output, keeps its place across scenes, and stops in a hidden tab', async (t) => {
  const player = await open(t, '', metered);
  await player.choose('Help');
  await output(player, ({ peak }) => peak > 0.01);
  const before = await player.until((status) => status.music_seconds > 2);
  for (const label of ['Back', 'Play']) await player.choose(label);
  const after = await player.begin();
  assert.ok(after.music === before.music && after.music_seconds >= before.music_seconds);
  for (const [value, wanted] of [[true, 'suspended'], [false, 'running']]) {
    await player.frame.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
    await output(player, ({ state }) => state === wanted);
  }
});

test('with the music off, the output is silent until a ball is fired', async (t) => {
  const player = await open(t, '', metered);
  await player.choose('Options');
  await player.choose('Music', 0.02);
  for (const label of ['Back', 'Play']) await player.choose(label);
  await player.begin();
  await output(player, ({ peak }) => peak === 0);
  await player.press('z');
  await output(player, ({ peak }) => peak > 0.02);
});

test('another track follows the first', async (t) => {
  const player = await open(t, '', { ...metered, manualClock: true });
  const first = await skipUntil(player.frame, (status) => status.music);
  await player.page.keyboard.press('ArrowDown');
  await output(player, ({ state }) => state === 'running');
  // The speaker keeps time by the game's clock, so that a whole track passes in moments.
  await player.frame.evaluate(() => Object.defineProperty(window.meter.context, 'currentTime', { get: () => performance.now() / 1000 }));
  await skipUntil(player.frame, (status) => status.music_seconds > 90);
  assert.notEqual((await skipUntil(player.frame, (status) => status.music_seconds < 5)).music, first.music);
});
