// Takes the pictures in docs/images/ by using the Workshop as the manual says to, and one of it for
// the store.
import { Author } from './author.mjs';
import { dispatchDrop, launch, Player } from './browser.mjs';
import { followGuide } from './guide.mjs';
import { files, listen } from './serve.mjs';

const server = await listen(files('dist/web'));
const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1080, height: 620 } });
const author = new Player(page);

/** @param {string} name */
async function saveForManual(name) {
  // Let the animations finish.
  await author.frames(15);
  await page.screenshot({ path: `docs/images/${name}.jpg`, quality: 82 });
}

async function captureFirstBoard() {
  await author.chooseEach('Workshop', 'New board');
  await author.fill('/name', 'Soup bowl');
  await author.choose('Bricks');
  await author.stroke([0.17, 0.44], [0.26, 0.6], [0.44, 0.68]);
  await author.press('m');
  await author.choose('Peg');
  await author.stroke([0.38, 0.42]);
  await author.stroke([0.62, 0.42]);
  await author.stroke([0.5, 0.52]);
  await saveForManual('first-draw');

  await author.press('Escape');
  await author.choose('Rate');
  await author.until((status) => /peg/.test(status.message));
  await saveForManual('first-rate');

  await author.choose('Share');
  await saveForManual('first-share');
  await author.chooseEach('Close', 'Back');
}

async function captureStageEditor() {
  await author.choose('Copy');
  await new Author(author).take('Outer Marker');
  await author.choose('Timeline', 0.18);
  await author.chooseEach('Wave', 'Bomber');
  await author.stroke([0.85, -0.04], [0.75, 0.3], [0.25, 0.42]);
  await author.choose('Timeline', 0.2);
  await saveForManual('editor-stage');
  await author.chooseEach('Back', 'Drafts');
}

async function captureLab() {
  await author.chooseEach('New powerup', 'Split', 'Lightning');
  await author.until((status) => /\n\d\d+ hits/.test(status.message));
  await saveForManual('editor-lab');
}

async function captureForStore() {
  await page.setViewportSize({ width: 1280, height: 720 });
  await author.chooseEach('Back', 'Copy');
  await new Author(author).take('Ringed World');
  await author.stroke([0.5, 0.271]);
  await author.frames(20);
  await page.screenshot({ path: 'store/screenshot-5-workshop.jpg', quality: 88 });
}

async function captureGuide() {
  await page.setViewportSize({ width: 1080, height: 620 });
  await page.reload();

  await followGuide({
    player: author,
    drop: (name, bytes) => page.evaluate(dispatchDrop, { name, bytes: [...bytes] }),
    async look(name) {
      if (['title', 'ship', 'boss'].includes(name)) await saveForManual(`game-${name}`);
    },
  });
}

// Each of these starts on the screen where the one before it stops.
await page.goto(`http://127.0.0.1:${server.port}/`);
await captureFirstBoard();
await captureStageEditor();
await captureLab();
await captureForStore();

await captureGuide();
await browser.close();
server.close();
