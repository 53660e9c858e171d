// The size of the wasm memory over an hour of bot play: five rounds of three minutes in each mode.
import { click, finish, open, playUntil } from './rig.mjs';

const RATE = 10;
const page = await open('bot=casual');
/** @param {string} key */
const press = (key) => page.keyboard.press(key).then(() => playUntil(page, 'count === 3', '', RATE));
const scene = () => page.evaluate(() => window.pegnova.status().scene);

for (let round = 1; round <= 5; round++) {
  const levels = new Set();
  for (const mode of ['Play', 'Strike', 'Nebula', 'Voyage']) {
    await playUntil(page, `count === ${RATE}`, '', RATE);
    await click(page, mode);
    // Enter takes the first choice of any dialog, and does nothing in play.
    for (let seconds = 0; seconds < 180; seconds += 6) {
      await playUntil(page, `count === ${6 * RATE - 3}`, '', RATE);
      await press('Enter');
      levels.add(await page.evaluate(() => window.pegnova.status().level));
    }
    for (let tries = 0; (await scene()) !== 'title'; tries++) {
      if (tries > 100) throw new Error(`could not leave ${mode} from the scene ${await scene()}`);
      await press(tries % 4 === 3 ? 'Enter' : 'q');
    }
  }
  const megabytes = (await page.evaluate(() => wasm_memory.buffer.byteLength)) / 2 ** 20;
  console.log(`memory after ${12 * round} minutes: ${megabytes.toFixed(1)} MB (${levels.size} levels in this round)`);
}
await finish();
