// What outlasts the page: progress, options and replays.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { download, drop, newProfile, open } from './host.mjs';

/** Starts a Classic board from the title, which unlocks it, and comes back. */
async function attempt(player, key) {
  await player.scene('title');
  await player.press(key);
  await player.begin();
  await player.press('q');
}

async function unlocked(player) {
  await player.choose('Level select');
  const { buttons } = await player.scene('select');
  await player.choose('Back');
  return buttons.filter((it) => it.enabled && it.label.startsWith('classic-')).map((it) => Number(it.label.slice(-2)));
}

test('progress, options and rebound keys survive a reload, and two tabs keep each other’s', async (t) => {
  const profile = await newProfile(t);
  const first = await open(t, '', { profile });
  await first.scene('title');
  const second = await open(t, '', { profile });
  await attempt(second, '7');
  await second.page.close();
  await attempt(first, '4');
  await first.choose('Options');
  await first.choose('Music', 0.02);
  for (const label of ['Always fire', 'Keys', 'Fire, charge']) await first.choose(label);
  await first.press('k');
  await first.page.close();

  const later = await open(t, '', { profile });
  assert.deepEqual(await unlocked(later), [1, 4, 7]);
  await later.choose('Options');
  assert.deepEqual([(await later.button('Music')).hint, (await later.button('Always fire')).hint], ['0%', 'Off']);
  for (const label of ['Back', 'Play']) await later.choose(label);
  await later.begin();
  await later.press('z');
  assert.equal((await later.ticks(20)).balls, 5);
  await later.press('k');
  await later.until((status) => status.balls === 4);
});

test('with storage blocked, the game plays and says that it cannot save', async (t) => {
  const block = () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('denied', 'SecurityError');
      },
    });
  const player = await open(t, '', { prepare: (page) => page.addInitScript(block) });
  assert.match((await player.until((status) => status.notice)).notice, /cannot save.*blocked/);
  await attempt(player, '3');
  assert.deepEqual(await unlocked(player), [1, 3]);
});

test('with storage full, the game plays, says so, and keeps the old save', async (t) => {
  const player = await open(t, '', { profile: await newProfile(t) });
  await attempt(player, '2');
  const stored = () => player.frame.evaluate(() => localStorage.getItem('pegnova/save.json'));
  const before = await stored();
  await player.frame.evaluate(() => {
    for (let [key, size] = [0, 1 << 22]; size >= 1; ) {
      try {
        localStorage.setItem(`another-game/${key++}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await attempt(player, '5');
  assert.match((await player.until((status) => status.notice)).notice, /cannot save.*full/);
  assert.match(before, /classic-02/);
  assert.equal(await stored(), before);
});

test('a lost WebGL context is explained, and progress is there after the reload', async (t) => {
  const player = await open(t, '', { broken: true, profile: await newProfile(t) });
  await attempt(player, '6');
  await player.frame.evaluate(() => document.querySelector('canvas').getContext('webgl').getExtension('WEBGL_lose_context').loseContext());
  assert.match((await player.scene('error')).message, /graphics were reset/);
  await Promise.all([player.frame.waitForNavigation(), player.frame.getByText('Reload', { exact: true }).click()]);
  assert.deepEqual(await unlocked(player), [1, 6]);
});

test('a save is exported, and imported elsewhere through the file picker', async (t) => {
  const here = await open(t);
  await attempt(here, '9');
  for (const label of ['Options', 'Save']) await here.choose(label);
  const buffer = await download(here, 'Export');
  await here.page.close();
  const there = await open(t);
  for (const label of ['Options', 'Save']) await there.choose(label);
  const [picker] = await Promise.all([there.page.waitForEvent('filechooser'), there.choose('Import')]);
  await picker.setFiles({ name: 'save.json', mimeType: 'application/json', buffer });
  await there.until((status) => status.notice?.startsWith('Imported'));
  await there.choose('Back');
  assert.deepEqual(await unlocked(there), [1, 9]);
});

test('the latest attempt is kept and exports, and a dropped replay pauses, seeks and speeds up', async (t) => {
  const player = await open(t, 'level=classic-01', { profile: await newProfile(t) });
  await player.begin();
  await player.press('z');
  await player.until((status) => status.score > 0);
  await player.press('p');
  const { score } = await player.scene('paused');
  for (const label of ['Title', 'Replays', 'First Light']) await player.choose(label);
  assert.equal((await player.scene('result')).score, score);
  const exported = [...(await download(player, 'Export'))];
  assert.equal((await player.frame.evaluate((bytes) => window.pegnova.verify(new Uint8Array(bytes)), exported)).score, score);

  await drop(player, 'a.replay', readFileSync('tests/replays/strike-01.replay'));
  await player.scene('replay');
  await player.choose('Pause');
  await player.choose('Seek', 0.5);
  await player.until((status) => status.scene === 'paused' && status.tick > 5000);
  await player.choose('Seek', 0.1);
  const { tick } = await player.until((status) => status.tick < 2000);
  for (const label of ['×1', '×2', 'Play']) await player.choose(label);
  await player.button('×4');
  await player.until((status) => status.tick > tick + 600);
  await drop(player, 'bad.replay', Buffer.from([0x1f, 0x8b, 1]));
  assert.match((await player.scene('error')).message, /bad\.replay: the replay is damaged/);
});
