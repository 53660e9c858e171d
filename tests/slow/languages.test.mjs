// In every language, on a small phone either way up, all that a player reads is translated and fits.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { openReader, readMenus } from '../browser/reader.mjs';

const LANGUAGES = ['en', 'es', 'pt-BR', 'de', 'ja', 'zh-Hans'];
const SIZES = [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
];
const { campaigns } = JSON.parse(readFileSync('levels/campaigns.json'));
const FRAME_BUTTONS = ['Back', 'Badges', 'Sky', 'Codex', 'Totals', '<', '>'];

/** Looks at each tile of the open tab of the logbook, on each of its pages. */
async function readTiles(reader) {
  const seen = new Set();
  while (true) {
    const { buttons } = await reader.settle();
    const tiles = buttons.filter(({ label }) => !FRAME_BUTTONS.includes(label));
    if (seen.has(tiles[0].hint)) return;
    seen.add(tiles[0].hint);

    for (const tile of tiles) {
      await reader.player.point(tile, 0.5, 0.5);
      await reader.readUntil((_, count) => count === 5);
    }
    if (buttons.some(({ label }) => label === '>')) await reader.tap('>');
  }
}

async function readLevelsAndLogbook(reader) {
  await reader.tap('Level select');
  for (const { name, groups = [] } of Object.values(campaigns)) {
    await reader.tapEach(name, ...groups);
  }

  await reader.tap('Logbook');
  await readTiles(reader);
  await reader.tap('Codex');
  await readTiles(reader);
}

const WALKS = {
  async 'the menus, the levels and the logbook'(t, language, size) {
    const reader = await openReader(t, language, size);
    await readMenus(reader);
    await readLevelsAndLogbook(reader);
    return reader.faults();
  },

  async 'a board, a stage and a challenge, to their results'(t, language, size) {
    const faults = [];
    for (const level of ['nebula-02', 'strike-01', 'challenge-05']) {
      const reader = await openReader(t, language, size, `level=${level}&bot=expert&seed=1`);
      await reader.readUntil((status) => status.scene === 'result');
      await reader.settle();
      faults.push(...(await reader.faults()));
    }
    return faults;
  },

  async 'a voyage'(t, language, size) {
    const seed = 6 + LANGUAGES.indexOf(language);
    const reader = await openReader(t, language, size, `level=voyage&bot=expert&seed=${seed}`);
    await reader.readUntil((status) => status.scene === 'ending');
    await reader.settle();
    await reader.tapEach('Build', 'Relics', 'Twists');
    return reader.faults();
  },
};

for (const language of LANGUAGES) {
  for (const size of SIZES) {
    for (const [name, walk] of Object.entries(WALKS)) {
      test(`${language} at ${size.width}×${size.height}: ${name}`, async (t) => {
        assert.deepEqual(await walk(t, language, size), []);
      });
    }
  }
}
