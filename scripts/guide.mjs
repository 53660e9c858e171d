// Follows docs/make-a-game.md, step by step. A test runs it, and so does the script for the pictures.

import { Author } from './author.mjs';
import { mothPng, tuneWav } from './samples.mjs';

/**
 * @typedef {object} Tools
 * @property {import('./browser.mjs').Player} player
 * @property {Author} author
 * @property {(name: string, bytes: Buffer) => Promise<unknown>} drop Drops a file on the game.
 * @property {(name: string) => Promise<unknown>} look Called where the screen is worth a picture.
 */

/** @param {Tools} tools */
async function nameTheGame({ player, author, look }) {
  await player.chooseEach('Workshop', 'Games', 'New shooter', 'My Shooter');
  await author.type('/title', 'Moth Patrol');
  await author.type('/tagline', 'Toward the light.');
  await author.pick('/colors/0 pick', '#b88cff');
  await author.type('/credits/0', 'Made in an hour');
  await look('title');
  await player.choose('Back');
}

/** @param {Tools} tools */
async function addPictureAndMusic({ player, author, drop, look }) {
  await drop('Möth Ship.PNG', mothPng());
  await drop('night tune.wav', tuneWav());
  await player.chooseEach('Art', 'Möth ship');
  await author.type('/frames', '2');
  await author.press('/pixel_art');
  await author.type('/scale', '1.3');
  await look('sprite');

  await player.chooseEach('Back', 'Sound', 'Night tune');
  await author.type('/loop_start', '2');
  await look('track');

  await player.chooseEach('Back', 'Game', 'Moth Patrol');
  await author.pick('/icon', 'Möth ship');
  await player.choose('Back');
}

/** @param {Tools} tools */
async function buildTheShip({ player, author, look }) {
  await player.chooseEach('Ship', 'Hero');
  await author.press('/sprite');
  await look('pictures');
  await player.choose('Möth ship');
  await author.type('/speed', '1.2');
  for (const [index, effect] of ['Beam', 'Options', 'Shield'].entries()) {
    await author.press('/effects add');
    await author.pick(`/effects/${index}`, effect);
  }
  await author.type('/shield/hits', '9');
  await look('ship');

  await player.chooseEach('Back', 'Blaster');
  await author.type('/damage', '4');
  await author.drag('/barrels/0/offset handle', -20, 0);

  await player.chooseEach('Back', 'House rules', 'Lives');
  await author.type('/lives/start', '5');
  await player.choose('Back');
}

/** @param {Tools} tools */
async function makeEnemies({ player, author, look }) {
  await player.chooseEach('Enemies', 'New enemy');
  await author.take('Tank');
  await player.fill('Name', 'Beetle');
  await look('enemy');

  await player.chooseEach('Back', 'New boss', 'Blank');
  await player.fill('Name', 'The Lamp');
  await author.drag('/parts/0/offset handle', 0, -30);
  await player.choose('Next phase');
  await look('boss');

  await player.chooseEach('Back', 'New boss', 'Blank');
  await player.fill('Name', 'Wick');
  await author.press('/phases');
  await author.press('/phases/1 remove');
  await player.choose('Back');
}

/** @param {Tools} tools */
async function layOutTheStage({ player, author, look }) {
  await player.chooseEach('Levels', 'First flight');
  await author.pick('/world', 'Mesas');

  const cues = [
    { seconds: 2, tool: 'Wave', pick: 'Beetle', at: [0.3, -0.04] },
    { seconds: 12, tool: 'Mid-boss', pick: 'Wick', at: [0.5, 0.22] },
    { seconds: 16, tool: 'Boss', pick: 'The Lamp', at: [0.5, 0.22] },
  ];
  for (const { seconds, tool, pick, at } of cues) {
    await author.scrubTo(seconds);
    await player.chooseEach(tool, pick);
    await player.stroke(at);
  }
  await author.scrubTo(5);
  await look('stage');
  await player.choose('Back');
}

/** @param {Tools} tools */
async function addABoardAndAStory({ player, author, look }) {
  await player.chooseEach('New board', 'Blank');
  await author.type('/name', 'Moonrise');
  await author.pick('/rules', 'House rules');
  await author.press('/goal given');
  await author.press('/goal/score given');
  await author.type('/goal/score', '2000');
  await player.choose('Grid');
  await player.stroke([0.15, 0.35], [0.5, 0.5], [0.85, 0.7]);

  await player.chooseEach('Back', 'Game', 'Campaign');
  await author.press('/story add');
  await author.pick('/story/1/before', 'Moonrise');
  await author.type('/story/1/title', 'The lamp is out');
  await author.type('/story/1/text', 'Only the moon is left to fly by.');
  await author.pick('/story/1/picture', 'Moon');
  await look('story');
  await player.choose('Back');
  await look('project');
}

/**
 * From the title screen to a project that is ready to export.
 * @param {Omit<Tools, 'author'>} tools
 */
export async function followGuide(tools) {
  const steps = [
    nameTheGame,
    addPictureAndMusic,
    buildTheShip,
    makeEnemies,
    layOutTheStage,
    addABoardAndAStory,
  ];
  for (const step of steps) await step({ ...tools, author: new Author(tools.player) });
}
