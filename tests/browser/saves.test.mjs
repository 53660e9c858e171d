// What outlasts the page: progress, options and replays.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { download, drop, longTest, newProfile, open } from './host.mjs';

/** The start of a gzip file, and no more. */
const DAMAGED_REPLAY = Buffer.from([0x1f, 0x8b, 1]);

/** Starts a Classic board by its key on the title, which unlocks it, and comes back. */
async function attemptBoard(player, key) {
  await player.scene('title');
  await player.press(key);
  await player.begin();
  await player.press('q');
}

/** The numbers of the Classic boards that level select offers. */
async function unlockedBoards(player) {
  await player.choose('Level select');
  const { buttons } = await player.scene('select');
  await player.choose('Back');

  const unlocked = buttons.filter(({ label, enabled }) => enabled && label.startsWith('classic-'));
  return unlocked.map(({ label }) => Number(label.slice(-2)));
}

/** Runs in the page. */
function blockStorage() {
  Object.defineProperty(window, 'localStorage', {
    get() {
      throw new DOMException('denied', 'SecurityError');
    },
  });
}

/** Runs in the page: stores ever smaller pieces, until not even one letter fits. */
function fillStorage() {
  let size = 1 << 22;
  for (let piece = 0; size >= 1; piece++) {
    try {
      localStorage.setItem(`another-game/${piece}`, 'x'.repeat(size));
    } catch {
      size /= 2;
    }
  }
}

/** Runs in the page. */
function loseContext() {
  const context = document.querySelector('canvas').getContext('webgl');
  context.getExtension('WEBGL_lose_context').loseContext();
}

/** Runs in the page. */
function verifyReplay(bytes) {
  return window.pegnova.verify(new Uint8Array(bytes));
}

test('progress, options and keys survive a reload, and two tabs keep each other’s', async (t) => {
  const profile = await newProfile(t);
  const first = await open(t, '', { profile });
  await first.scene('title');

  const second = await open(t, '', { profile });
  await attemptBoard(second, '7');
  await second.page.close();

  await attemptBoard(first, '4');
  await first.choose('Options');
  await first.choose('Music', 0.02);
  await first.chooseEach('Always fire', 'Keys', 'Fire, charge');
  await first.press('k');
  await first.page.close();

  const later = await open(t, '', { profile });
  assert.deepEqual(await unlockedBoards(later), [1, 4, 7]);

  await later.choose('Options');
  const music = await later.button('Music');
  const alwaysFire = await later.button('Always fire');
  assert.deepEqual([music.hint, alwaysFire.hint], ['0%', 'Off']);

  await later.chooseEach('Back', 'Play');
  await later.begin();
  await later.press('z');
  const afterOldKey = await later.ticks(20);
  assert.equal(afterOldKey.balls, 5);

  await later.press('k');
  await later.until((status) => status.balls === 4);
});

test('with storage blocked, the game plays and says that it cannot save', async (t) => {
  const player = await open(t, '', { prepare: (page) => page.addInitScript(blockStorage) });
  const { notice } = await player.until((status) => status.notice);
  assert.match(notice, /cannot save.*blocked/);

  await attemptBoard(player, '3');
  assert.deepEqual(await unlockedBoards(player), [1, 3]);
});

test('with storage full, the game plays, says so, and keeps the old save', async (t) => {
  const player = await open(t, '', { profile: await newProfile(t) });
  const readSave = () => player.frame.evaluate(() => localStorage.getItem('pegnova/save.json'));
  await attemptBoard(player, '2');
  const before = await readSave();

  await player.frame.evaluate(fillStorage);
  await attemptBoard(player, '5');

  const { notice } = await player.until((status) => status.notice);
  assert.match(notice, /cannot save.*full/);
  assert.match(before, /classic-02/);
  assert.equal(await readSave(), before);
});

longTest('a WebGL context that never comes back is explained, and progress is there after the reload', async (t) => {
  const player = await open(t, '', { broken: true, profile: await newProfile(t) });
  await attemptBoard(player, '6');

  await player.frame.evaluate(loseContext);
  const { message } = await player.scene('error');
  assert.match(message, /graphics were reset/);

  const reload = player.frame.getByText('Reload', { exact: true });
  await Promise.all([player.frame.waitForNavigation(), reload.click()]);
  assert.deepEqual(await unlockedBoards(player), [1, 6]);
});

longTest('a save is exported, and imported elsewhere through the file picker', async (t) => {
  const here = await open(t);
  await attemptBoard(here, '9');
  await here.chooseEach('Options', 'Save');
  const buffer = await download(here, 'Export');
  await here.page.close();

  const there = await open(t);
  await there.chooseEach('Options', 'Save');
  const [picker] = await Promise.all([
    there.page.waitForEvent('filechooser'),
    there.choose('Import'),
  ]);
  await picker.setFiles({ name: 'save.json', mimeType: 'application/json', buffer });
  await there.until((status) => status.notice?.startsWith('Imported'));

  await there.choose('Back');
  assert.deepEqual(await unlockedBoards(there), [1, 9]);
});

longTest('the latest attempt exports, and a dropped replay pauses, seeks and speeds up', async (t) => {
  const player = await open(t, 'level=classic-01', { profile: await newProfile(t) });
  await player.begin();
  await player.press('z');
  await player.until((status) => status.score > 0);
  await player.press('p');
  const { score } = await player.scene('paused');

  await player.chooseEach('Title', 'Replays', 'First Light');
  const watched = await player.scene('result');
  assert.equal(watched.score, score);

  const exported = await download(player, 'Export');
  const verified = await player.frame.evaluate(verifyReplay, [...exported]);
  assert.equal(verified.score, score);

  await drop(player, 'a.replay', readFileSync('tests/replays/strike-01.replay'));
  await player.scene('replay');
  await player.choose('Pause');
  await player.choose('Seek', 0.5);
  await player.until((status) => status.scene === 'paused' && status.tick > 5000);
  await player.choose('Seek', 0.1);
  const { tick } = await player.until((status) => status.tick < 2000);

  await player.chooseEach('×1', '×2', 'Play');
  await player.button('×4');
  await player.until((status) => status.tick > tick + 600);

  await drop(player, 'bad.replay', DAMAGED_REPLAY);
  const { message } = await player.scene('error');
  assert.match(message, /bad\.replay: the replay is damaged/);
});
