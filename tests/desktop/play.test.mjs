// The desktop game in a real window under Xvfb, with no sound device. PEGNOVA names another binary to try.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { Player } from '../../scripts/browser.mjs';
import { needsXvfb as options, startDisplay } from '../display.mjs';
import { tour } from '../tour.mjs';

const BINARY = resolve(process.env.PEGNOVA ?? 'target/debug/pegnova');

const KEYS = { ArrowUp: 'Up', ArrowDown: 'Down', Enter: 'Return' };

/** Starts the game in an empty folder, behind the same interface as a page. */
async function open(t, args, { data, wrapper = [] } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'pegnova-'));
  const { server, env } = await startDisplay();
  const [command, ...words] = [...wrapper, BINARY, '--status-file', 'status.json', ...args];
  const game = spawn(command, words, { env: { ...env, PEGNOVA_DATA: data ?? join(folder, 'data') }, cwd: folder });
  const exited = once(game, 'exit');
  let errors = '';
  game.stderr.on('data', (text) => (errors += text));
  t.after(async () => {
    game.kill();
    await exited;
    server.kill();
    rmSync(folder, { recursive: true });
  });

  const xdotool = (...words) => execFileSync('xdotool', words.map(String), { env });
  const key = (verb) => (name) => xdotool(verb, KEYS[name] ?? name);
  const player = new Player({
    keyboard: { type: (text) => xdotool('type', text), press: key('key'), down: key('keydown'), up: key('keyup') },
    mouse: { move: (x, y) => xdotool('mousemove', Math.round(x), Math.round(y)), down: () => xdotool('mousedown', 1), up: () => xdotool('mouseup', 1) },
  });
  player.status = () => readFile(join(folder, 'status.json'), 'utf8').then(JSON.parse, () => undefined);
  player.frames = async (count) => {
    for (const { frame } = await player.status(); game.exitCode === null && (await player.status()).frame <= frame + count; ) await sleep(10);
  };
  return { player, folder, exited, errors: () => errors.replace(/^ALSA lib.*\n/gm, '') };
}

test('title, level select, a ball that scores, Q, an enemy shot down, and Quit', options, async (t) => {
  const { player, exited, errors } = await open(t, []);
  await tour(player);
  await player.press('q');
  await player.choose('Leave');
  await player.choose('Quit');
  assert.deepEqual([(await exited)[0], errors()], [0, '']);
});

test('a game played by hand is recorded, verifies, and plays back to the same score', options, async (t) => {
  const { player, folder } = await open(t, ['play', 'classic-05', '--record', 'mine.replay']);
  await player.point((await player.begin()).field, 0.45, 0.5);
  await player.click();
  await player.until((status) => status.score > 0);
  await player.press('p');
  const { score, tick } = await player.scene('paused');
  await player.choose('Title');
  await player.scene('title');
  const file = join(folder, 'mine.replay');
  const end = JSON.parse(execFileSync(BINARY, ['verify', file]));
  assert.deepEqual([end.score, end.tick], [score, tick]);
  const watched = await (await open(t, ['play', file])).player.scene('result');
  assert.deepEqual([watched.score, watched.tick], [score, tick]);
});

test('bad content shows its message in the window, and the game carries on', options, async (t) => {
  const { player, errors } = await open(t, ['play', resolve('package.json')]);
  const { message } = await player.scene('error');
  assert.match(message, /package\.json:1: missing key `format`/);
  assert.ok(errors().includes(message));
  await player.choose('Carry on');
  await player.scene('title');
});

test('killed in the middle of writing a save, the game loses nothing', options, async (t) => {
  const first = await open(t, ['play', 'classic-04']);
  await first.player.begin();
  const data = join(first.folder, 'data');
  const before = readFileSync(join(data, 'save.json'), 'utf8');
  // The system kills a process as it writes past this limit, which the next save is longer than.
  const killed = await open(t, ['play', 'classic-05'], { data, wrapper: ['prlimit', '--core=0', `--fsize=${before.length >> 1}`] });
  assert.equal((await killed.exited)[1], 'SIGXFSZ');
  assert.ok(readdirSync(data).some((name) => name.startsWith('save.json.')), 'it was killed while saving');
  assert.equal(readFileSync(join(data, 'save.json'), 'utf8'), before);
  const { player } = await open(t, [], { data });
  await player.choose('Level select');
  await player.button('classic-04');
});

test('a saved file is reloaded, and an error shows over the last good version', options, async (t) => {
  const content = mkdtempSync(join(tmpdir(), 'pegnova-'));
  t.after(() => rmSync(content, { recursive: true }));
  const save = (pegs) => writeFileSync(join(content, 'mine.json'), JSON.stringify({ format: 1, mode: 'pegs', pegs }));
  save([{ at: [400, 300] }]);
  const { player } = await open(t, ['--content', content, 'play', 'mine']);
  assert.equal((await player.begin()).pegs_left, 1);
  save([{ at: [400, 300] }, { at: [300, 300] }]);
  await player.until((status) => status.pegs_left === 2);
  save([{ at: [400, 300], raduis: 9 }]);
  const { problem, pegs_left, scene } = await player.until((status) => status.problem);
  assert.match(problem, /mine\.json:1: pegs\[0\]\.raduis: unknown key `raduis`; did you mean `radius`/);
  assert.deepEqual([pegs_left, scene], [2, 'play']);
  save([{ line: { from: [200, 300], to: [600, 300] }, count: 3 }]);
  assert.equal((await player.until((status) => status.pegs_left === 3)).problem, null);
});

test('the Workshop draws, takes typing, saves, and copies and pastes a code', options, async (t) => {
  const { player, folder } = await open(t, []);
  for (const label of ['Workshop', 'New board']) await player.choose(label);
  await player.fill('/name', 'Zig zag');
  await player.choose('Line');
  await player.stroke([0.2, 0.5], [0.8, 0.5]);
  await player.choose('Share');
  await player.choose('Copy the code');
  const [file] = readdirSync(join(folder, 'data')).filter((name) => name.startsWith('my-'));
  assert.equal(JSON.parse(readFileSync(join(folder, 'data', file))).name, 'Zig zag');
  for (const label of ['Close', 'Discard', 'Discard it', 'Import']) await player.choose(label);
  assert.ok(!readdirSync(join(folder, 'data')).includes(file));
  await player.press('ctrl+v');
  await player.press('Enter');
  assert.equal((await player.begin()).pegs_left, 12);
});
