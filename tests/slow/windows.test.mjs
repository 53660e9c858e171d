// The Windows program, under Wine.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, test } from 'node:test';
import { BINARY, open } from '../desktop/window.mjs';
import { needsXvfb } from '../display.mjs';

const PROGRAM = resolve('target/x86_64-pc-windows-gnu/debug/pegnova.exe');
const RELEASED_REPLAYS = 'tests/fixtures/release-1/replays';
/** How `objdump` describes a program that opens no console. */
const WINDOWED = /Subsystem\s+0+2\s/;
/** The libraries that Windows does not come with. */
const RUNTIMES = /DLL Name: (vcruntime|msvcp|libgcc|libwinpthread|libstdc)/i;

const prefix = mkdtempSync(join(tmpdir(), 'pegnova-'));
// Wine is kept from offering to download the parts of itself that the game has no use for.
const WINE = { WINEPREFIX: prefix, WINEDEBUG: '-all', WINEDLLOVERRIDES: 'mscoree,mshtml=' };
Object.assign(process.env, WINE, { WINEPATH: prefix });

// Rust gets its random numbers from a library that Windows 10 has, and Wine 8.0 lacks.
const RANDOM_NUMBERS = `
  unsigned char SystemFunction036(void *, unsigned long);
  __declspec(dllexport) int ProcessPrng(void *bytes, unsigned long long count) {
    return SystemFunction036(bytes, count);
  }`;
const standIn = ['-shared', '-x', 'c', '-', '-o', join(prefix, 'bcryptprimitives.dll')];
execFileSync('x86_64-w64-mingw32-gcc', standIn, { input: RANDOM_NUMBERS });

after(() => {
  execFileSync('wineserver', ['--wait']);
  rmSync(prefix, { recursive: true });
});

function linesFrom(command, args) {
  const output = execFileSync(command, args, { encoding: 'utf8', stdio: 'pipe' });
  return output.trim().split(/\r?\n/);
}

test('it opens no console, needs no runtime, and has an icon', () => {
  const headers = execFileSync('x86_64-w64-mingw32-objdump', ['-p', PROGRAM], { maxBuffer: 1 << 28 });

  assert.match(String(headers), WINDOWED);
  assert.doesNotMatch(String(headers), RUNTIMES);
  assert.ok(readFileSync(PROGRAM).includes(readFileSync('assets/icon.ico').subarray(22)));
});

test('as a command, it takes the released replays to the same hashes', () => {
  const paths = readdirSync(RELEASED_REPLAYS).map((name) => `${RELEASED_REPLAYS}/${name}`);
  const ends = linesFrom('wine', [PROGRAM, 'verify', ...paths]);

  assert.equal(ends.length, paths.length);
  assert.deepEqual(ends, linesFrom(BINARY, ['verify', ...paths]));
});

test('it shows the title, and a board is played', needsXvfb, async (t) => {
  let display;
  function prepare(env) {
    execFileSync('wineserver', ['--wait']);
    display = env;
  }
  const { player } = await open(t, [], { wrapper: ['wine'], program: PROGRAM, prepare });
  await player.scene('title');

  // Wine puts the window where it likes.
  const xdotool = (...args) => execFileSync('xdotool', args, { env: display, encoding: 'utf8' });
  const place = xdotool('search', '--onlyvisible', '--name', '^Pegnova$', 'getwindowgeometry');
  const [x, y] = place.match(/Position: (-?\d+),(-?\d+)/).slice(1).map(Number);
  player.origin = { x, y };

  await player.choose('Play');
  const { field } = await player.scene('play');
  await player.point(field, 0.51, 0.46);
  await player.click();
  await player.until((status) => status.score > 0);

  await player.press('p');
  await player.scene('paused');
});
