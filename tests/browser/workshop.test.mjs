// The Workshop, worked with the mouse and the keyboard in a frame from another origin.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { download, drop, folder, labelsOf, longTest, newProfile, open } from './host.mjs';

const TEXT_BOX = '#text-box';

/** Opens the game, goes to the Workshop, and chooses a button there. */
async function openWorkshop(t, label, options) {
  const player = await open(t, '', options);
  await player.chooseEach('Workshop', label);
  return player;
}

async function hintOf(player, label) {
  const button = await player.button(label);
  return button.hint;
}

function untilPegCount(player, count) {
  return player.until((status) => status.pegs_left === count);
}

/** Fires at the middle of the field, and waits for a score. */
async function shoot(player) {
  const { field } = await player.begin();
  await player.point(field, 0.5, 0.5);
  await player.click();
  await player.until((status) => status.score > 0);
}

test('a board is built and played, and a fresh profile pastes its code and plays it', async (t) => {
  const author = await openWorkshop(t, 'New board');
  const empty = await author.scene('editor');
  assert.match(empty.problem, /at least one peg/);

  await author.fill('/name', 'Öld <b>bowl');
  await author.choose('Peg');
  await author.stroke([0.5, 0.5]);
  await author.choose('Bricks');
  await author.stroke([0.15, 0.5], [0.25, 0.62], [0.4, 0.65]);
  await author.press('m');
  await untilPegCount(author, 15);

  await author.press('t');
  await shoot(author);
  await author.press('t');

  await author.choose('Share');
  const code = await author.frame.inputValue(TEXT_BOX);
  assert.ok(code.startsWith('pegnova1:'));
  assert.ok(await author.frame.isVisible(TEXT_BOX));
  await author.press('Control+c');

  const friend = await openWorkshop(t, 'Import');
  await friend.scene('share');
  await friend.press('Control+v');
  assert.equal(await friend.frame.inputValue(TEXT_BOX), code);

  // A code without its last letter is refused, and the next paste replaces it.
  await friend.press('Backspace');
  await friend.press('Enter');
  await friend.until((status) => /cut short/.test(status.message));
  await friend.press('Control+v');
  assert.equal(await friend.frame.inputValue(TEXT_BOX), code);

  const wrappedCode = code.replace(/.{20}/g, '$& \n');
  await friend.frame.fill(TEXT_BOX, wrappedCode);
  await friend.choose('Open the code');
  const imported = await friend.begin();
  assert.equal(imported.pegs_left, 15);
  assert.equal(await friend.frame.isVisible(TEXT_BOX), false);
  await shoot(friend);

  const { level } = await friend.status();
  await friend.press('q');
  await friend.chooseEach('Leave', 'Level select', 'My levels', level);
  const reopened = await friend.begin();
  assert.equal(reopened.level, level);
});

test('select, move, turn, duplicate, delete, zoom and pan, all undone and redone', async (t) => {
  const player = await openWorkshop(t, 'New board');
  const { mouse } = player.page;
  await player.choose('Peg');
  for (const x of [0.25, 0.5, 0.75]) await player.stroke([x, 0.5]);

  // Select the first two pegs with a box, and drag them down.
  await player.press('v');
  await player.stroke([0.1, 0.4], [0.6, 0.6]);
  await player.stroke([0.25, 0.5], [0.2535, 0.754]);
  assert.equal(await hintOf(player, '/pegs/0/at'), '200, 540');

  // Six presses make a quarter turn.
  for (let presses = 0; presses < 6; presses++) await player.press('r');
  const place = await hintOf(player, '/pegs/0/at');
  const [x, y] = place.split(',').map(Number);
  assert.ok(Math.hypot(x - 300, y - 440) < 1, `${x}, ${y}`);

  await player.choose('Duplicate');
  await untilPegCount(player, 5);
  await player.press('Delete');
  await untilPegCount(player, 3);
  await player.press('Control+z');
  await untilPegCount(player, 5);
  await player.chooseEach('Undo', 'Redo');
  const { field } = await untilPegCount(player, 5);

  await player.point(field, 0.5, 0.5);
  await mouse.wheel(0, -100);
  const zoomed = await player.until((status) => status.field.width > field.width * 1.2);

  await mouse.down({ button: 'right' });
  await player.frames(2);
  await player.point(field, 0.7, 0.5);
  await player.until((status) => status.field.x > zoomed.field.x + field.width * 0.15);
  await mouse.up({ button: 'right' });
});

test('a wave is placed, previewed and played from its moment', async (t) => {
  const player = await openWorkshop(t, 'New stage');
  await player.choose('Timeline', 0.5);
  await player.choose('Wave');

  // The last enemies are below the fold of their list.
  await player.point(await player.button('Battery'), 0.5, 0.5);
  while (!(await player.status()).buttons.some(({ label }) => label === 'Weaver')) {
    await player.page.mouse.wheel(0, 100);
    await player.frames(2);
  }
  await player.choose('Weaver');
  await player.stroke([0.5, -0.03], [0.5, 0.3]);
  assert.equal(await hintOf(player, '/timeline/0/enemy'), 'Weaver');
  assert.equal(await hintOf(player, '/timeline/0/time'), '30');

  await player.choose('Timeline', 0.545);
  await player.until((status) => status.bullets > 0);

  await player.press('t');
  await player.scene('play');
  const { score } = await player.until((status) => status.kills > 0);
  assert.ok(score >= 150);

  await player.press('t');
  await player.scene('editor');
});

longTest('a changed rule changes the score', async (t) => {
  const stage = {
    format: 1,
    mode: 'shooter',
    name: 'Three',
    duration: 60,
    enemies: { dummy: { score: 100 } },
    timeline: [200, 300, 400].map((y) => ({ time: 0, enemy: 'dummy', at: [270, y] })),
  };
  const player = await open(t);
  await player.scene('title');
  await drop(player, 'three.json', JSON.stringify(stage));
  await player.begin();
  await player.press('q');
  await player.chooseEach('Leave', 'Workshop', 'New rules', 'Try on', 'Three');

  async function scoreForThreeKills() {
    await player.choose('Test (T)');
    const { score } = await player.until((status) => status.kills === 3);
    await player.press('t');
    return score;
  }

  assert.equal(await scoreForThreeKills(), 300);
  await player.choose('/scoring/chain/enabled');
  assert.equal(await scoreForThreeKills(), 600);
  await player.choose('/scoring/chain/add_total');
  assert.equal(await scoreForThreeKills(), 1400);
});

test('a new powerup plays in both modes, and travels with a board that grants it', async (t) => {
  const player = await openWorkshop(t, 'New powerup');
  await player.chooseEach('Homing', 'Combine');
  await player.until((status) => /^[1-9]\d* damage\n[1-9]\d* hits$/.test(status.message));

  await player.chooseEach('Back', 'New board', 'Peg');
  await player.stroke([0.5, 0.5]);
  await player.chooseEach('/pegs/0/grants', 'My powerup', 'Share');

  const board = JSON.parse(await download(player, 'Save as a file'));
  const powerup = board.powerups[board.pegs[0].grants];
  assert.deepEqual(powerup.effects.flatMap(Object.keys), ['extra_shots', 'homing']);
});

longTest('drafts save themselves, and two tabs that edit one keep both versions', async (t) => {
  const profile = await newProfile(t);
  const first = await openWorkshop(t, 'Copy', { profile });
  await first.choose('Dandelion');
  await first.fill('/name', 'Mine');

  const second = await openWorkshop(t, 'Mine', { profile });
  await second.fill('/name', 'Second');

  await first.page.bringToFront();
  await first.fill('/name', 'First');
  await first.page.close();
  await second.page.close();

  const later = await openWorkshop(t, 'First', { profile });
  await later.choose('Back');
  await later.button('Second');
});

test('an author’s own game has its title, only its campaign, and storage of its own', async (t) => {
  const content = join(folder, 'content');
  mkdirSync(content);
  copyFileSync('tests/fixtures/format-1/two-pegs.json', join(content, 'moon-1.json'));
  copyFileSync('tests/fixtures/format-1/game.json', join(content, 'game.json'));

  const site = join(folder, 'own');
  execFileSync('unzip', ['-q', 'dist/pegnova-web.zip', '-d', site]);
  execFileSync('node', ['scripts/add-content.mjs', 'target/debug/pegnova', content, site]);

  const player = await open(t, '', { site: 'own/', profile: await newProfile(t) });
  const { buttons } = await player.scene('title');
  assert.deepEqual(labelsOf(buttons.slice(0, 2)), ['Play', 'Level select']);
  assert.equal(await player.frame.title(), 'Moon & Pegs');

  await player.choose('Play');
  const { level } = await player.begin();
  assert.equal(level, 'moon-1');

  const storedKeys = await player.frame.evaluate(() => Object.keys(localStorage));
  assert.deepEqual(storedKeys, ['pegnova-moon-pegs/save.json']);
});
