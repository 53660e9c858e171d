// Choosing a language, and an author's own. tests/slow/languages.test.mjs reads every screen in each.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { download, drop, longTest, newProfile, open, reload } from './host.mjs';
import { openReader, readMenus } from './reader.mjs';

const SMALL = { width: 640, height: 400 };

function shows(text) {
  return (status) => status.transcript?.lines.some((line) => line.text === text);
}

function preferring(...languages) {
  return (page) =>
    page.addInitScript((value) => Object.defineProperty(navigator, 'languages', { value }), languages);
}

test('the system picks the language until the player does, and no other is fetched', async (t) => {
  const fetched = [];
  async function prepare(page) {
    await preferring('fr-CH', 'de-CH', 'en')(page);
    page.on('request', (request) => fetched.push(...(request.url().match(/language-.*/) ?? [])));
  }

  const player = await open(t, 'transcript=1', { ...SMALL, prepare, profile: await newProfile(t) });
  const first = await player.scene('title');
  assert.equal(first.language, 'de');
  assert.ok(shows('Optionen')(first));
  assert.deepEqual(fetched, ['language-de.po']);

  await player.chooseEach('Options', 'Language', '日本語');
  await player.until(shows('戻る'));
  assert.deepEqual(fetched.slice(1), ['language-ja.po', 'language-ja.otf']);

  await reload(player);
  assert.equal((await player.scene('title')).language, 'ja');
  await player.chooseEach('Options', 'Language', 'English');
  await player.until(shows('Back'));
});

test('the menus are wholly in Japanese, and fit a phone', async (t) => {
  const reader = await openReader(t, 'ja', { width: 360, height: 640 });
  await readMenus(reader);
  assert.deepEqual(await reader.faults(), []);
});

longTest('a language that is unknown, or cannot be had, is explained', async (t) => {
  const unknown = await open(t, 'lang=xx', { ...SMALL, prepare: preferring('es-MX') });
  const { language, notice } = await unknown.until((status) => status.notice);
  assert.equal(language, 'es');
  assert.match(notice, /xx.*en, es, pt-BR, de, ja, zh-Hans/);

  const prepare = (page) => page.route('**/language-*', (route) => route.abort());
  const cutOff = await open(t, 'lang=de', { ...SMALL, prepare, broken: true });
  const status = await cutOff.until((status) => status.notice);
  assert.deepEqual([status.scene, status.language], ['title', 'en']);
  assert.match(status.notice, /could not be loaded: check your connection/);
});

longTest('an author takes out their texts, drops in a translation, and plays in it', async (t) => {
  const player = await open(t, 'transcript=1', { profile: await newProfile(t) });
  await player.scene('title');
  await drop(player, 'moth.zip', readFileSync('tests/fixtures/format-1/project.zip'));
  assert.match(String(await download(player, 'Translate')), /msgid "Moth Patrol"/);

  await drop(player, 'pl.po', readFileSync('tests/fixtures/format-1/pl.po'));
  await player.button('pl-PL');
  await player.chooseEach('Play', 'Options', 'Language', 'Polski', 'Back');
  await player.until(shows('Graj'));
  await player.until(shows('"ĆMA"'));
});
