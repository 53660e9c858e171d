// The size of the wasm memory over an hour of bot play: five rounds of three minutes in each mode.
import { click, finish, open, playUntil, statusOf } from './rig.mjs';

const ROUNDS = 5;
/** The title's button for each mode. */
const MODES = ['Play', 'Strike', 'Nebula', 'Voyage'];
const MINUTES_PER_MODE = 3;
const FRAMES_PER_SECOND = 10;
const SECONDS_BETWEEN_PRESSES = 6;
/** The frames that the game is given to act on a key. */
const PRESS_FRAMES = 3;
const MAX_PRESSES_TO_LEAVE = 100;

const page = await open('bot=casual');

/** @param {number} count */
function playFrames(count) {
  return playUntil(page, `count === ${count}`, '', FRAMES_PER_SECOND);
}

/** @param {string} key */
async function press(key) {
  await page.keyboard.press(key);
  await playFrames(PRESS_FRAMES);
}

/**
 * Starts a mode from the title, and lets the bot play it.
 * @param {string} mode
 * @param {Set<string>} levelsSeen This adds to it.
 */
async function playMode(mode, levelsSeen) {
  await playFrames(FRAMES_PER_SECOND);
  await click(page, mode);

  for (let seconds = 0; seconds < 60 * MINUTES_PER_MODE; seconds += SECONDS_BETWEEN_PRESSES) {
    await playFrames(SECONDS_BETWEEN_PRESSES * FRAMES_PER_SECOND - PRESS_FRAMES);
    // Enter takes the first choice of any dialog, and does nothing in play.
    await press('Enter');

    const { level } = await statusOf(page);
    levelsSeen.add(level);
  }
}

/**
 * Goes back to the title.
 * @param {string} mode
 */
async function leaveMode(mode) {
  for (let presses = 0; ; presses++) {
    const { scene } = await statusOf(page);
    if (scene === 'title') return;
    if (presses > MAX_PRESSES_TO_LEAVE) {
      throw new Error(`could not leave ${mode} from the scene ${scene}`);
    }

    // Some dialogs take no notice of Q, so every fourth press is Enter.
    await press(presses % 4 === 3 ? 'Enter' : 'q');
  }
}

for (let round = 1; round <= ROUNDS; round++) {
  const levelsSeen = new Set();
  for (const mode of MODES) {
    await playMode(mode, levelsSeen);
    await leaveMode(mode);
  }

  const bytes = await page.evaluate(() => wasm_memory.buffer.byteLength);
  const megabytes = (bytes / 2 ** 20).toFixed(1);
  const minutes = round * MODES.length * MINUTES_PER_MODE;
  console.log(
    `memory after ${minutes} minutes: ${megabytes} MB (${levelsSeen.size} levels in this round)`,
  );
}
await finish();
