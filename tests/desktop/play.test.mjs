// The desktop game, worked with real mouse and key events.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { needsXvfb } from '../display.mjs';
import { tour } from '../tour.mjs';
import { BINARY, open } from './window.mjs';

function windowTest(name, body) {
  test(name, needsXvfb, body);
}

windowTest('title, level select, a ball that scores, Q, an enemy shot down, Quit', async (t) => {
  const { player, exited, errors } = await open(t, []);
  await tour(player);

  await player.press('q');
  await player.chooseEach('Leave', 'Quit');
  const [exitCode] = await exited;
  assert.deepEqual([exitCode, errors()], [0, '']);
});

windowTest('a game is recorded, verifies, and plays back to the same score', async (t) => {
  const { player, folder } = await open(t, ['play', 'classic-05', '--record', 'mine.replay']);
  const { field } = await player.begin();
  await player.point(field, 0.45, 0.5);
  await player.click();
  await player.until((status) => status.score > 0);

  await player.press('p');
  const { score, tick } = await player.scene('paused');
  await player.choose('Title');
  await player.scene('title');

  const replay = join(folder, 'mine.replay');
  const verified = JSON.parse(execFileSync(BINARY, ['verify', replay]));
  assert.deepEqual([verified.score, verified.tick], [score, tick]);

  const playback = await open(t, ['play', replay]);
  const watched = await playback.player.scene('result');
  assert.deepEqual([watched.score, watched.tick], [score, tick]);
});

windowTest('bad content shows its message in the window, and the game carries on', async (t) => {
  const { player, errors } = await open(t, ['play', resolve('package.json')]);
  const { message } = await player.scene('error');
  assert.match(message, /package\.json:1: missing key `format`/);
  assert.ok(errors().includes(message));

  await player.choose('Carry on');
  await player.scene('title');
});

windowTest('killed in the middle of writing a save, the game loses nothing', async (t) => {
  const first = await open(t, ['play', 'classic-04']);
  await first.player.begin();
  const data = join(first.folder, 'data');
  const readSave = () => readFileSync(join(data, 'save.json'), 'utf8');
  const before = readSave();

  // The system kills a process as it writes past this limit, which the next save is longer than.
  const maxFileBytes = Math.floor(before.length / 2);
  const wrapper = ['prlimit', '--core=0', `--fsize=${maxFileBytes}`];
  const killed = await open(t, ['play', 'classic-05'], { data, wrapper });
  const [, signal] = await killed.exited;
  assert.equal(signal, 'SIGXFSZ');

  const hasPartialSave = readdirSync(data).some((name) => name.startsWith('save.json.'));
  assert.ok(hasPartialSave, 'it was killed while saving');
  assert.equal(readSave(), before);

  const { player } = await open(t, [], { data });
  await player.choose('Level select');
  await player.button('classic-04');
});

windowTest('a saved file is reloaded, and an error shows over the last good version', async (t) => {
  const content = mkdtempSync(join(tmpdir(), 'pegnova-'));
  t.after(() => rmSync(content, { recursive: true }));

  function saveBoard(pegs) {
    writeFileSync(join(content, 'mine.json'), JSON.stringify({ format: 1, mode: 'pegs', pegs }));
  }

  saveBoard([{ at: [400, 300] }]);
  const { player } = await open(t, ['--content', content, 'play', 'mine']);
  const original = await player.begin();
  assert.equal(original.pegs_left, 1);

  saveBoard([{ at: [400, 300] }, { at: [300, 300] }]);
  await player.until((status) => status.pegs_left === 2);

  saveBoard([{ at: [400, 300], raduis: 9 }]);
  const broken = await player.until((status) => status.problem);
  assert.match(
    broken.problem,
    /mine\.json:1: pegs\[0\]\.raduis: unknown key `raduis`; did you mean `radius`/,
  );
  assert.deepEqual([broken.pegs_left, broken.scene], [2, 'play']);

  saveBoard([{ line: { from: [200, 300], to: [600, 300] }, count: 3 }]);
  const mended = await player.until((status) => status.pegs_left === 3);
  assert.equal(mended.problem, null);
});

windowTest('the Workshop draws, takes typing, saves, and copies and pastes a code', async (t) => {
  const { player, folder } = await open(t, []);
  const data = join(folder, 'data');
  await player.chooseEach('Workshop', 'New board');
  await player.fill('/name', 'Zig zag');
  await player.choose('Line');
  await player.stroke([0.2, 0.5], [0.8, 0.5]);
  await player.chooseEach('Share', 'Copy the code');

  const draftFile = readdirSync(data).find((name) => name.startsWith('my-'));
  const draft = JSON.parse(readFileSync(join(data, draftFile)));
  assert.equal(draft.name, 'Zig zag');

  await player.chooseEach('Close', 'Discard', 'Discard it', 'Import');
  assert.ok(!readdirSync(data).includes(draftFile));

  await player.press('ctrl+v');
  await player.press('Enter');
  const imported = await player.begin();
  assert.equal(imported.pegs_left, 12);
});

windowTest('on AZERTY, keys fly the ship by their place', async (t) => {
  const prepare = (env) => execFileSync('setxkbmap', ['fr'], { env });
  const { player } = await open(t, ['play', 'strike-01'], { prepare });
  const { ship } = await player.begin();

  await player.hold('z', (status) => status.ship[1] < ship[1] - 20);
  await player.hold('q', (status) => status.ship[0] < ship[0] - 20);
});

windowTest('a project is played, and is there after a restart', async (t) => {
  const first = await open(t, []);
  await first.player.chooseEach('Workshop', 'Games', 'New peg game', 'Play', 'Play', 'Continue');
  assert.equal((await first.player.begin()).level, 'first-light');

  const { player } = await open(t, [], { data: join(first.folder, 'data') });
  await player.chooseEach('Workshop', 'Games', 'My Peg Game');
  assert.equal((await player.scene('project')).message, 'My Peg Game');
});
