// The keyboard has one owner at a time in the Workshop, and a fault is shown where it is.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Author } from '../../scripts/author.mjs';
import { drop, labelsOf, longTest, open } from './host.mjs';

const THREE_PEGS = {
  format: 1,
  mode: 'pegs',
  name: 'Three',
  pegs: [{ at: [200, 300] }, { at: [300, 300] }, { at: [500, 400] }],
};

async function edit(player, file) {
  const { level } = await player.status();
  await drop(player, 'it.json', JSON.stringify(file));
  return player.until((status) => status.scene === 'editor' && status.level !== level);
}

async function openEditor(t, file, options) {
  const player = await open(t, '', options);
  await player.choose('Workshop');
  await edit(player, file);
  return player;
}

async function hintOf(player, label) {
  return (await player.button(label)).hint;
}

longTest('Tab goes to the next field, and no letter typed runs as a shortcut', async (t) => {
  const player = await openEditor(t, THREE_PEGS);

  await player.choose('/name');
  await player.page.keyboard.type('Mine');
  await player.page.keyboard.press('Tab');
  await player.page.keyboard.type('add more, and mind the gap');
  await player.press('Shift+Tab');
  await player.frames(4);
  await player.page.keyboard.type('Renamed');
  await player.press('Enter');
  await player.frames(4);

  assert.equal(await hintOf(player, '/name'), 'Renamed');
  assert.equal(await hintOf(player, '/idea'), 'add more, and mind the gap');
  assert.equal((await player.status()).pegs_left, 3);
});

test('a shortcut needs its exact modifiers', async (t) => {
  const player = await openEditor(t, THREE_PEGS);
  const pegsAfter = async (...keys) => {
    for (const key of keys) await player.press(key);
    return (await player.status()).pegs_left;
  };

  assert.equal(await pegsAfter('a', 'd'), 3);
  assert.equal(await pegsAfter('Control+a', 'Control+d', 'Shift+D', 'Control+m'), 3);
  assert.equal(await pegsAfter('d', 'z'), 6);
  assert.equal(await pegsAfter('Control+z', 'y'), 3);
  assert.equal(await pegsAfter('Control+Shift+z'), 6);
});

test('what has been typed is kept when the panel scrolls', async (t) => {
  const player = await openEditor(t, THREE_PEGS);
  const lowerRow = await player.button('/balls');

  await player.choose('/name');
  await player.page.keyboard.type('Kept');
  await player.point(lowerRow, 0.5, 0.5);
  for (const turn of [100, -100]) {
    await player.page.mouse.wheel(0, turn);
    await player.frames(4);
  }

  assert.equal(await hintOf(player, '/name'), 'Kept');
});

test('a double click on Back goes back one screen', async (t) => {
  // In a window of this size, the two screens have Back in the same place.
  const player = await openEditor(t, THREE_PEGS, { width: 760, height: 400 });

  await player.point(await player.button('Back'), 0.5, 0.5);
  await player.click();
  await player.page.mouse.down();
  await player.page.mouse.up();
  await player.frames(4);

  assert.equal((await player.status()).scene, 'workshop');
});

longTest('faulty rules are marked, and the boards that use them stay', async (t) => {
  const player = await open(t);
  await player.choose('Workshop');
  const rules = await edit(player, { format: 1, name: 'Gentle', lives: { start: 3, max: 1 } });
  assert.equal(await hintOf(player, 'Lives'), 'faulty');

  const board = await edit(player, { ...THREE_PEGS, rules: rules.level });
  assert.match(board.problem, /the rules “Gentle” must be mended/);

  for (const scene of ['editor', 'workshop']) {
    await player.frames(30);
    await player.choose('Back');
    await player.scene(scene);
  }
  assert.equal(await hintOf(player, 'Gentle'), 'Has a fault');

  await player.chooseEach('Back', 'Level select', 'My levels', board.level);
  assert.match((await player.scene('error')).message, /“Gentle”/);
});

longTest('a discard can be undone, and a definition can be renamed', async (t) => {
  const stage = {
    format: 1,
    mode: 'shooter',
    name: 'Swarm',
    duration: 9,
    enemies: { own_1: {} },
    timeline: [{ enemy: 'own_1', at: [99, 99] }],
  };
  const player = await openEditor(t, stage, { height: 760 });

  await player.chooseEach('Discard', 'Discard it');
  const { buttons } = await player.scene('workshop');
  assert.ok(!labelsOf(buttons).includes('Swarm'));
  await player.frames(30);
  await player.chooseEach('Undo discard', 'Swarm', '/enemies');

  await player.fill('/enemies/own_1 id', 'Hornet');
  await player.button('/enemies/Hornet id');
  assert.equal((await player.status()).problem, null);
});

test('a goal is set in the form, and a conveyor is drawn with its tool', async (t) => {
  const player = await openEditor(t, THREE_PEGS);

  const author = new Author(player);
  await author.press('/goal given');
  await author.press('/goal/pegs_in_a_shot given');
  assert.ok(Number(await hintOf(player, '/goal/pegs_in_a_shot')) > 0);

  await player.choose('Belt');
  await player.stroke([0.2, 0.3], [0.4, 0.3], [0.6, 0.3]);
  assert.equal(await hintOf(player, '/ramps/0/belt'), '140');
});
