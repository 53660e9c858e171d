// Turns the site in dist/web/ into an author's own game, in place.
// Usage: node scripts/add-content.mjs BINARY FOLDER [SITE]

import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const [binary, folder, site = 'dist/web'] = process.argv.slice(2);
const scratch = mkdtempSync(join(tmpdir(), 'pegnova-'));
const zip = join(scratch, 'game.zip');

// If the game finds fault with the content, it says why.
const exported = spawnSync(binary, ['export', folder, zip, '--site', site], {
  stdio: ['ignore', 'ignore', 'inherit'],
});
if (exported.status === 0) {
  execFileSync('unzip', ['-q', '-o', zip, '-d', site]);
  console.log(`Made ${site}/ into the game in ${folder}`);
}

rmSync(scratch, { recursive: true });
process.exit(exported.status ?? 1);
