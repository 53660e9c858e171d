// The Workshop, worked with the mouse and the keyboard in a frame from another origin.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { download, drop, folder, newProfile, open } from './host.mjs';

async function start(t, button, options) {
  const player = await open(t, '', options);
  await player.choose('Workshop');
  await player.choose(button);
  return player;
}

const hint = async (player, label) => (await player.button(label)).hint;
const pegs = (player, count) => player.until((status) => status.pegs_left === count);

async function shoot(player) {
  await player.point((await player.begin()).field, 0.5, 0.5);
  await player.click();
  await player.until((status) => status.score > 0);
}

test('a board is built with the mouse and played, and a fresh profile pastes its code and plays it', async (t) => {
  const author = await start(t, 'New board');
  assert.match((await author.scene('editor')).problem, /at least one peg/);
  await author.fill('/name', 'Öld <b>bowl');
  await author.choose('Peg');
  await author.stroke([0.5, 0.5]);
  await author.choose('Bricks');
  await author.stroke([0.15, 0.5], [0.25, 0.62], [0.4, 0.65]);
  await author.press('m');
  await pegs(author, 15);
  await author.press('t');
  await shoot(author);
  await author.press('t');
  await author.choose('Share');
  const code = await author.frame.inputValue('#field');
  assert.ok(code.startsWith('pegnova1:') && (await author.frame.isVisible('#field')));
  await author.press('Control+c');

  const friend = await start(t, 'Import');
  await friend.scene('share');
  await friend.press('Control+v');
  assert.equal(await friend.frame.inputValue('#field'), code);
  await friend.press('Backspace');
  await friend.press('Enter');
  await friend.until((status) => /cut short/.test(status.message));
  await friend.press('Control+v');
  assert.equal(await friend.frame.inputValue('#field'), code);
  await friend.frame.fill('#field', code.replace(/.{20}/g, '$& \n'));
  await friend.choose('Open the code');
  assert.equal((await friend.begin()).pegs_left, 15);
  assert.equal(await friend.frame.isVisible('#field'), false);
  await shoot(friend);
  const { level } = await friend.status();
  await friend.press('q');
  for (const label of ['Level select', 'My levels', level]) await friend.choose(label);
  assert.equal((await friend.begin()).level, level);
});

test('select, move, turn, duplicate, delete, zoom and pan, all undone and redone', async (t) => {
  const player = await start(t, 'New board');
  await player.choose('Peg');
  for (const x of [0.25, 0.5, 0.75]) await player.stroke([x, 0.5]);
  await player.press('v');
  await player.stroke([0.1, 0.4], [0.6, 0.6]);
  await player.stroke([0.25, 0.5], [0.2535, 0.754]);
  assert.equal(await hint(player, '/pegs/0/at'), '200, 540');
  for (let turn = 0; turn < 6; turn++) await player.press('r');
  const [x, y] = (await hint(player, '/pegs/0/at')).split(',').map(Number);
  assert.ok(Math.hypot(x - 300, y - 440) < 1, `${x}, ${y}`);
  await player.choose('Duplicate');
  await pegs(player, 5);
  await player.press('Delete');
  await pegs(player, 3);
  await player.press('Control+z');
  await pegs(player, 5);
  await player.choose('Undo');
  await player.choose('Redo');
  const { field } = await pegs(player, 5);

  await player.point(field, 0.5, 0.5);
  await player.page.mouse.wheel(0, -100);
  const zoomed = (await player.until((status) => status.field.width > field.width * 1.2)).field;
  await player.page.mouse.down({ button: 'right' });
  await player.frames(2);
  await player.point(field, 0.7, 0.5);
  await player.until((status) => status.field.x > zoomed.x + field.width * 0.15);
  await player.page.mouse.up({ button: 'right' });
});

test('a wave is placed, previewed and played from its moment', async (t) => {
  const player = await start(t, 'New stage');
  await player.choose('Timeline', 0.5);
  await player.choose('Wave');
  // The last enemies are below the fold of their list.
  await player.point(await player.button('Drone'), 0.5, 0.5);
  await player.page.mouse.wheel(0, 1000);
  await player.choose('Weaver');
  await player.stroke([0.5, -0.03], [0.5, 0.3]);
  assert.deepEqual([await hint(player, '/timeline/0/enemy'), await hint(player, '/timeline/0/time')], ['Weaver', '30']);
  await player.choose('Timeline', 0.545);
  await player.until((status) => status.bullets > 0);
  await player.press('t');
  await player.scene('play');
  assert.ok((await player.until((status) => status.kills > 0)).score >= 150);
  await player.press('t');
  await player.scene('editor');
});

test('a changed rule changes the score', async (t) => {
  const player = await open(t);
  await player.scene('title');
  const timeline = [200, 300, 400].map((y) => ({ time: 0, enemy: 'dummy', at: [270, y] }));
  await drop(player, 'three.json', JSON.stringify({ format: 1, mode: 'shooter', name: 'Three', duration: 60, enemies: { dummy: { score: 100 } }, timeline }));
  await player.begin();
  await player.press('q');
  for (const label of ['Leave', 'Workshop', 'New rules', 'Try on', 'Three']) await player.choose(label);
  const score = async () => {
    await player.choose('Test (T)');
    const { score } = await player.until((status) => status.kills === 3);
    await player.press('t');
    return score;
  };
  assert.equal(await score(), 300);
  await player.choose('/scoring/chain/enabled');
  assert.equal(await score(), 600);
  await player.choose('/scoring/chain/add_total');
  assert.equal(await score(), 1400);
});

test('a powerup from the lab plays on both grounds, and travels in the file of a board that grants it', async (t) => {
  const player = await start(t, 'New powerup');
  await player.choose('Homing');
  await player.choose('Combine');
  await player.until((status) => /^[1-9]\d* damage\n[1-9]\d* hits$/.test(status.message));
  for (const label of ['Back', 'New board', 'Peg']) await player.choose(label);
  await player.stroke([0.5, 0.5]);
  for (const label of ['/pegs/0/grants', 'My powerup', 'Share']) await player.choose(label);
  const { pegs: [{ grants }], powerups } = JSON.parse(await download(player, 'Save as a file'));
  assert.deepEqual(powerups[grants].effects.flatMap(Object.keys), ['extra_shots', 'homing']);
});

test('drafts save themselves, and two tabs that edit one keep both versions', async (t) => {
  const profile = await newProfile(t);
  const first = await start(t, 'Copy', { profile });
  await first.choose('Hard Shell');
  await first.fill('/name', 'Mine');
  const second = await start(t, 'Mine', { profile });
  await second.fill('/name', 'Second');
  await first.page.bringToFront();
  await first.fill('/name', 'First');
  await first.page.close();
  await second.page.close();
  const later = await start(t, 'First', { profile });
  await later.choose('Back');
  await later.button('Second');
});

test('an author’s own game has its title, only its campaign, and storage of its own', async (t) => {
  const [content, site] = ['content', 'own'].map((name) => join(folder, name));
  mkdirSync(content);
  writeFileSync(join(content, 'moon-1.json'), readFileSync('tests/fixtures/format-1/two-pegs.json'));
  writeFileSync(join(content, 'game.json'), readFileSync('tests/fixtures/format-1/game.json'));
  execFileSync('unzip', ['-q', 'dist/pegnova-web.zip', '-d', site]);
  execFileSync('node', ['scripts/add-content.mjs', 'target/debug/pegnova', content, site]);
  const player = await open(t, '', { site: 'own/', profile: await newProfile(t) });
  const { buttons } = await player.scene('title');
  assert.deepEqual(buttons.slice(0, 2).map((button) => button.label), ['Play', 'Level select']);
  assert.equal(await player.frame.title(), 'Moon & Pegs');
  await player.choose('Play');
  assert.equal((await player.begin()).level, 'moon-1');
  assert.deepEqual(await player.frame.evaluate(() => Object.keys(localStorage)), ['pegnova-moon-pegs/save.json']);
});
