// The main paths and the replays, in the other two browser engines.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { BINARY } from '../desktop/window.mjs';
import { needsXvfb } from '../display.mjs';
import { tour } from '../tour.mjs';
import { BROWSERS, openIn } from './real-browser.mjs';

const OPTIONS = { ...needsXvfb, timeout: 400_000 };
const BOARD = { format: 1, mode: 'pegs', name: 'Picked', pegs: [{ at: [400, 300] }] };

/** WebKit is told, once, that a frame's storage will not last. */
async function reachTitle(player, name) {
  if (name === 'WebKit') await player.choose('Carry on');
  await player.scene('title');
}

async function keepsProgressOverAReload(player) {
  await player.evaluate('setTimeout(() => location.reload(), 200)');
  await player.scene('title');

  const save = await player.evaluate("localStorage['pegnova/save.json']");
  assert.ok(JSON.parse(save).progress['classic-01']);
}

async function copiesACodeThatPastes(player) {
  await player.chooseEach('Workshop', 'New board', 'Peg');
  await player.stroke([0.5, 0.5]);
  await player.chooseEach('Share', 'Copy the code');
  await player.until((status) => /^Copied/.test(status.notice));

  await player.chooseEach('Close', 'Back', 'Import');
  await player.frames(5);
  await player.press('ctrl+v');
  const pasted = await player.evaluate("document.getElementById('text-box').value");
  assert.match(pasted, /^pegnova1:/);
}

async function importsThroughThePicker(player, home) {
  const path = join(home, 'picked.json');
  writeFileSync(path, JSON.stringify(BOARD));

  await player.choose('Open a file');
  await player.pickFile(path);
  await player.until((status) => status.scene === 'editor');
  assert.equal((await player.button('/name')).hint, BOARD.name);
}

for (const name of Object.keys(BROWSERS)) {
  test(`a board, a stage, a save, a copy and an import work in ${name}`, OPTIONS, async (t) => {
    const { player, home } = await openIn(t, name);
    await reachTitle(player, name);

    await tour(player);
    await keepsProgressOverAReload(player);
    await copiesACodeThatPastes(player);
    await importsThroughThePicker(player, home);
  });

  test(`every replay ends in ${name} as it does on the desktop`, OPTIONS, async (t) => {
    const { player } = await openIn(t, name);

    for (const file of readdirSync('tests/replays')) {
      const path = `tests/replays/${file}`;
      const bytes = `Uint8Array.from(atob('${readFileSync(path, 'base64')}'), (c) => c.charCodeAt(0))`;
      const end = await player.evaluate(`window.pegnova.verify(${bytes})`);
      assert.deepEqual(end, JSON.parse(execFileSync(BINARY, ['verify', path])), file);
    }
  });
}
