// Takes the pictures in docs/images/ from the real game, as a bot plays it.
import { launch, skipUntil, takeOverClock } from './browser.mjs';
import { files, listen } from './serve.mjs';

/** @type {[string, string, (status: any) => unknown][]} */
const PICTURES = [
  ['board', 'level=nebula-01&bot=casual&seed=1', (status) => status.balls < 10 && status.stars_left < 12 && !status.ready],
  ['stage', 'level=strike-04&bot=casual&seed=1', (status) => status.tick > 13_000],
];

const server = await listen(files('dist/web'));
const browser = await launch();
for (const [name, query, moment] of PICTURES) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(takeOverClock);
  await page.goto(`http://127.0.0.1:${server.port}/?${query}`);
  await skipUntil(page, moment);
  await page.screenshot({ path: `docs/images/${name}.jpg`, quality: 88 });
  await page.close();
}
await browser.close();
server.close();
