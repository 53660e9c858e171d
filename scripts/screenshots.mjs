// Takes the pictures in docs/images/ by using the Workshop as the manual says to, and one of it for the store.
import { launch, Player } from './browser.mjs';
import { files, listen } from './serve.mjs';

const server = await listen(files('dist/web'));
const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1080, height: 620 } });
await page.goto(`http://127.0.0.1:${server.port}/`);
const author = new Player(page);
/** @param {...string} labels */
const choose = async (...labels) => {
  for (const label of labels) await author.choose(label);
};
/** @param {string} name */
const snap = async (name) => {
  await author.frames(15);
  await page.screenshot({ path: `docs/images/${name}.jpg`, quality: 82 });
};

await choose('Workshop', 'New board');
await author.fill('/name', 'Soup bowl');
await choose('Bricks');
await author.stroke([0.17, 0.44], [0.26, 0.6], [0.44, 0.68]);
await author.press('m');
await choose('Peg');
for (const place of [[0.38, 0.42], [0.62, 0.42], [0.5, 0.52]]) await author.stroke(place);
await snap('first-draw');
await author.press('Escape');
await choose('Rate');
await author.until((status) => /peg/.test(status.message));
await snap('first-rate');
await choose('Share');
await snap('first-share');

await choose('Close', 'Back', 'Copy', 'Next', 'Next', 'Outer Marker');
await author.choose('Timeline', 0.18);
await choose('Wave', 'Gunner');
await author.stroke([0.85, -0.04], [0.75, 0.3], [0.25, 0.42]);
await author.choose('Timeline', 0.2);
await snap('editor-stage');
await choose('Back', 'Drafts', 'New powerup', 'Triple', 'Lightning');
await author.until((status) => /\n\d\d+ hits/.test(status.message));
await snap('editor-lab');

await page.setViewportSize({ width: 1280, height: 720 });
await choose('Back', 'Copy', 'Ringed World');
await author.stroke([0.5, 0.271]);
await author.frames(20);
await page.screenshot({ path: 'store/screenshot-5-workshop.jpg', quality: 88 });

await browser.close();
server.close();
