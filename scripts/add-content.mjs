// Turns the site in dist/web/ into an author's own game. Usage: node scripts/add-content.mjs BINARY FOLDER [SITE]

import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';

const [binary, folder, site = 'dist/web'] = process.argv.slice(2);
const about = spawnSync(binary, ['--content', folder, 'about'], { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
if (about.status !== 0) process.exit(1);

/** @type {{title: string, tagline: string, files: string[]}} */
const { title, tagline, files } = JSON.parse(about.stdout);
const packed = files.map((file) => [relative(folder, file), readFileSync(file, 'base64')]);
writeFileSync(join(site, 'content.json'), JSON.stringify(packed));

/** @param {string} text */
const escaped = (text) => text.replace(/[&<>"]/g, (letter) => `&#${letter.charCodeAt(0)};`);
const page = readFileSync(join(site, 'index.html'), 'utf8')
  .replace('<body ', '<body data-content="content.json" ')
  .replace(/(?<=<title>|<h1>).*(?=<\/title>|<\/h1>)/g, () => escaped(title))
  .replace(/(?<=name="description" content=")[^"]*/, () => escaped(tagline));
writeFileSync(join(site, 'index.html'), page);
console.log(`Made ${site}/ into “${title}”`);
