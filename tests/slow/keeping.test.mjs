// Nothing earned is lost to a reload, a stray key, another tab, a full store or an import.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { until } from '../../scripts/browser.mjs';
import { download, drop, labelsOf, newProfile, open, reload } from '../browser/host.mjs';

const EXPORT = readFileSync('tests/fixtures/format-2/export.json');

/** A board that a shot straight down wins, and whose ball then takes seconds to fall. */
const SLOW_WIN = JSON.stringify({
  format: 1,
  mode: 'pegs',
  name: 'Slow win',
  physics: { gravity: 50, launch_speed: 100 },
  pegs: [{ at: [404, 110], score: 70 }],
});

async function fire(player) {
  const { balls } = await player.begin();
  await player.press('z');
  await player.until((status) => status.balls < balls);
}

/** Runs in the page. */
function refuseWrites(isRefusing) {
  window.realSetItem ??= Storage.prototype.setItem;
  const refuse = () => {
    throw new DOMException('full', 'QuotaExceededError');
  };
  Storage.prototype.setItem = isRefusing ? refuse : window.realSetItem;
}

/** Runs in the page. */
function runFrameAndSeeMark() {
  window.runFrames(1, 60);
  return localStorage.getItem('pegnova/unfinished-start.json') !== null;
}

test('a win counts from the winning hit, though the page is reloaded at once', async (t) => {
  const player = await open(t, '', { profile: await newProfile(t) });
  await player.scene('title');
  await drop(player, 'slow.json', SLOW_WIN);
  await fire(player);

  const { outcome, level } = await player.until((status) => status.pegs_left === 0);
  assert.equal(outcome, 'running');
  await reload(player);

  await player.chooseEach('Level select', 'My levels');
  assert.equal((await player.button(level)).hint, 'Best 70');
});

test('a digit, R, Q and a dropped level ask first, once a shot has been fired', async (t) => {
  const player = await open(t, 'level=classic-01');
  await player.begin();
  await player.press('2');
  await player.until((status) => status.level === 'classic-02');
  await fire(player);

  for (const key of ['3', 'r', 'q']) {
    await player.press(key);
    await player.choose('Keep playing');
  }
  await drop(player, 'slow.json', SLOW_WIN);
  await player.scene('question');
  await player.chooseEach('Keep playing', 'Resume');
  const kept = await player.scene('play');
  assert.deepEqual([kept.level, kept.balls], ['classic-02', 4]);

  await player.press('3');
  await player.press('3');
  await player.until((status) => status.level === 'classic-03');
});

test('one file brings a run, replays, a draft and a voyage to a fresh profile', async (t) => {
  const here = await open(t, '', { profile: await newProfile(t) });
  await here.scene('title');
  await drop(here, 'export.json', EXPORT);
  await here.until((status) => status.notice?.startsWith('Imported'));
  await reload(here);
  await here.chooseEach('Options', 'Save');
  const exported = await download(here, 'Export');
  assert.deepEqual(JSON.parse(exported).files, JSON.parse(EXPORT).files);

  await here.chooseEach('Back', 'Play');
  const { level, total } = await here.begin();
  assert.equal(level, 'classic-02');
  assert.ok(total > 0);

  await here.press('q');
  await here.chooseEach('Voyage', 'Continue');
  assert.ok((await here.scene('paused')).tick > 0);
});

test('an import asks before it replaces options that the player has set', async (t) => {
  const player = await open(t);
  await player.chooseEach('Options', 'Always fire');
  const theirs = JSON.stringify({ format: 1, progress: {}, settings: { music: 0.1 } });

  for (const [answer, music] of [
    ['Keep mine', '70%'],
    ['Use its options', '10%'],
  ]) {
    await drop(player, 'save.json', theirs);
    await player.choose(answer);
    assert.equal((await player.button('Music')).hint, music);
  }
});

test('a voyage is saved as its page closes, and an older tab cannot take it back', async (t) => {
  const profile = await newProfile(t);
  const older = await open(t, 'level=voyage&seed=1', { profile });
  await older.begin();
  await older.press('p');
  await older.scene('paused');

  const newer = await open(t, 'level=voyage&seed=1', { profile });
  await newer.choose('Resume');
  const { tick } = await newer.ticks(60);
  await reload(newer);
  assert.ok((await newer.scene('paused')).tick >= tick);
  await newer.page.close();

  await older.choose('Resume');
  const lobby = await older.until((status) => status.scene === 'voyage' && status.notice);
  assert.match(lobby.notice, /another tab/);
  await older.choose('Continue');
  assert.ok((await older.scene('paused')).tick >= tick);
});

test('what cannot be saved is marked until a retry has stored it', async (t) => {
  const player = await open(t, '', { profile: await newProfile(t) });
  await player.scene('title');
  await player.frame.evaluate(refuseWrites, true);
  await drop(player, 'slow.json', SLOW_WIN);

  const { unsaved } = await player.until((status) => status.unsaved && status.scene === 'play');
  assert.match(unsaved, /full/);
  await player.frame.evaluate(refuseWrites, false);
  await player.until((status) => !status.unsaved);

  await reload(player);
  await player.chooseEach('Workshop', 'Slow win');
  await player.scene('editor');
});

test('after a start that did not finish, drafts wait to be exported, loaded or removed', async (t) => {
  const player = await open(t, '', { profile: await newProfile(t) });
  await player.scene('title');
  await drop(player, 'slow.json', SLOW_WIN);
  await player.begin();

  async function startAfterCrash() {
    await player.frame.evaluate(() => localStorage.setItem('pegnova/unfinished-start.json', '{}'));
    await reload(player);
    await player.scene('recovery');
  }
  async function isDraftListed() {
    await player.choose('Workshop');
    const { buttons } = await player.scene('workshop');
    return labelsOf(buttons).includes('Slow win');
  }

  await startAfterCrash();
  const { files } = JSON.parse(await download(player, 'Export'));
  assert.ok(Object.keys(files).some((key) => key.startsWith('my-')));
  await player.choose('Carry on');
  assert.equal(await isDraftListed(), false);

  await reload(player);
  await player.choose('Load them');
  assert.equal(await isDraftListed(), true);

  await startAfterCrash();
  await player.chooseEach('Remove', 'Remove them');
  await player.scene('title');
  await reload(player);
  assert.equal(await isDraftListed(), false);
});

test('a start is marked as unfinished from before the drafts load until frames run', async (t) => {
  const profile = await newProfile(t);
  const author = await open(t, '', { profile });
  await author.scene('title');
  await drop(author, 'slow.json', SLOW_WIN);
  await author.begin();
  await author.page.close();

  const { frame } = await open(t, '', { profile, manualClock: true });
  await until(() => frame.evaluate(runFrameAndSeeMark), Boolean);

  await frame.evaluate(() => window.runFrames(2, 60));
  assert.equal(await frame.evaluate(runFrameAndSeeMark), false);
});
