// Turns the site in dist/web/ into an author's own game.
// Usage: node scripts/add-content.mjs BINARY FOLDER [SITE]
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';

const TITLE_OR_HEADING = /(?<=<title>|<h1>).*(?=<\/title>|<\/h1>)/g;
const DESCRIPTION = /(?<=name="description" content=")[^"]*/;

/**
 * Has the game check the content and describe it. Exits if the game finds fault, having said why.
 * @param {string} binary
 * @param {string} folder
 * @returns {{title: string, tagline: string, files: string[]}}
 */
function describeContent(binary, folder) {
  const about = spawnSync(binary, ['--content', folder, 'about'], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  if (about.status !== 0) process.exit(1);
  return JSON.parse(about.stdout);
}

/** @param {string} text */
function escapeHtml(text) {
  return text.replace(/[&<>"]/g, (letter) => `&#${letter.charCodeAt(0)};`);
}

const [binary, folder, site = 'dist/web'] = process.argv.slice(2);
const { title, tagline, files } = describeContent(binary, folder);

const content = files.map((file) => [relative(folder, file), readFileSync(file, 'base64')]);
writeFileSync(join(site, 'content.json'), JSON.stringify(content));

// The replacements are functions, so that a `$` in the author's text is taken as it is.
const pagePath = join(site, 'index.html');
const page = readFileSync(pagePath, 'utf8')
  .replace('<body ', '<body data-content="content.json" ')
  .replace(TITLE_OR_HEADING, () => escapeHtml(title))
  .replace(DESCRIPTION, () => escapeHtml(tagline));
writeFileSync(pagePath, page);

console.log(`Made ${site}/ into “${title}”`);
