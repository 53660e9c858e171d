// Every screen on a small phone, upright and on its side.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertFits, open, touchScreen, within } from '../browser/host.mjs';

const SIZES = [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
];

/** Each walk starts and ends on the title screen. */
const WALKS = {
  menus: [
    ['Options', 'Display', 'Keys', 'Gamepad', 'Save', 'Back'],
    ['Help', 'Strike', 'Nebula', 'Voyage', 'More', 'Credits', 'Back'],
    ['Replays', 'Back'],
    ['Level select', 'Nebula', 'Challenges', 'My levels', 'Strike', 'Back'],
    ['Voyage', 'Type a seed', 'Back', 'Back'],
    ['Strike', 'Launch', 'Pause', 'Title'],
  ].flat(),
  editors: [
    ['Workshop', 'Copy', 'Drafts', 'Import', 'Close'],
    ['New board', 'Tools', 'Edit', 'Details', 'Share', 'Close', 'Back'],
    ['New stage', 'Tools', 'Wave', 'Details', 'Back'],
    ['New rules', 'Lives', 'Try', 'Try on', 'Outer Marker', 'Back'],
    ['New powerup', 'Stack', 'Preview', 'Back', 'Back'],
  ].flat(),
  'screens of a project': [
    ['Workshop', 'Games', 'New shooter', 'My Shooter', 'Preview', 'Back'],
    ['Campaign', 'Preview', 'Back', 'Levels', 'Ship', 'Art', 'Sound'],
    ['New sound', 'Blank', 'Preview', 'Back'],
    ['Enemies', 'New boss', 'Blank', 'Preview', 'Back'],
    ['Play', 'Credits', 'Continue', 'Workshop', 'Export', 'Save it again', 'Close'],
    ['Back', 'Drafts', 'Back'],
  ].flat(),
};

for (const size of SIZES) {
  for (const [name, labels] of Object.entries(WALKS)) {
    test(`the ${name} fit ${size.width}×${size.height}, and a finger can hit every button`, async (t) => {
      const player = await open(t, '', { ...size, touch: true });
      const screen = await touchScreen(player);

      for (const label of labels) {
        await player.until((status) => status.scene !== 'intro');
        await player.button(label);
        assertFits(await player.status(), size);
        await screen.tap(label);
        await player.frames(5);
      }
      await player.scene('title');
    });
  }
}

test('a board is built, changed and tested by touch', async (t) => {
  const player = await open(t, '', { ...SIZES[0], touch: true });
  const screen = await touchScreen(player);
  for (const label of ['Workshop', 'New board', 'Tools', 'Peg', 'Field']) await screen.tap(label);

  const { field } = await player.status();
  await screen.down(within(field, 0.3, 0.5));
  await screen.up();
  for (const label of ['Edit', 'Mirror', 'Details', 'Settings']) await screen.tap(label);

  // A drag scrolls the form, and presses nothing.
  const name = await player.button('/name');
  await screen.down([60, name.y + 300]);
  await screen.move([60, name.y]);
  await screen.up();
  await player.until((status) => !status.buttons.some((button) => button.label === '/name'));

  await screen.tap('Test (T)');
  const { pegs_left } = await player.scene('play');
  assert.equal(pegs_left, 2);
});
