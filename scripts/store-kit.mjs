// Makes the pictures in store/ from the real game, as a bot plays it: screenshots, a GIF, a cover
// and an icon.
import { readFileSync, writeFileSync } from 'node:fs';
import gifenc from 'gifenc';
import { launch, skipUntil, takeOverClock } from './browser.mjs';
import { files, listen } from './serve.mjs';

/**
 * @typedef {object} Moment
 * @property {string} query The page's parameters.
 * @property {(status: any) => unknown} hasCome Runs in the page, so it cannot use outer variables.
 */

/** @type {Moment} */
const BOARD = {
  query: 'level=nebula-01&bot=casual&seed=1',
  hasCome: (status) => status.balls < 10 && status.stars_left < 12 && !status.ready,
};

/** @type {Moment} */
const BOSS = {
  query: 'level=strike-01&bot=expert&seed=1',
  hasCome: (status) => status.boss === 'The Albatross' && status.bullets > 45,
};

/** @type {Moment} */
const CANYON = {
  query: 'level=strike-02&bot=expert&ship=hive&seed=1',
  hasCome: (status) => status.tick > 4_300,
};

/** @type {Record<string, Moment>} */
const SCREENSHOTS = {
  '1-nebula': BOARD,
  '2-strike': BOSS,
  '3-classic': {
    query: 'level=classic-09&bot=casual&seed=2',
    hasCome: (status) => status.score > 0 && status.tick > 330,
  },
  '4-voyage': {
    query: 'level=voyage&bot=casual&seed=7',
    hasCome: (status) => status.scene === 'map' && status.stop > 2 && status.frame % 10 === 9,
  },
  '6-canyon': CANYON,
  '7-flagship': {
    query: 'level=strike-06&bot=expert&ship=lance&seed=1',
    hasCome: (status) => status.tick > 4_200,
  },
};

/** @type {Moment[]} Where each clip of the GIF starts. */
const CLIPS = [
  { query: BOARD.query, hasCome: (status) => status.balls === 8 && !status.ready },
  CANYON,
  BOSS,
];

/** The GIF's size, its frames a second, and the length of each clip. These keep it near 3 MB. */
const GIF = { width: 480, height: 270, rate: 20, seconds: 1.7 };
const PALETTE_SIZE = 256;
/** The last colour of the palette is kept for clear pixels. */
const CLEAR = PALETTE_SIZE - 1;
/** A clip's palette is chosen from one frame in this many. */
const PALETTE_STRIDE = 16;
/** The GIF disposal method that leaves a frame in place under the next. */
const KEEP_FRAME = 1;

const server = await listen(files('dist/web'));
const browser = await launch();

/** @param {Moment} moment */
async function playTo({ query, hasCome }) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  // A picture waits for all the terrain that was baked on the way, which in software takes minutes.
  page.setDefaultTimeout(0);
  await page.addInitScript(takeOverClock);
  await page.goto(`http://127.0.0.1:${server.port}/?${query}`);
  await skipUntil(page, hasCome, { bakes: true });
  return page;
}

async function makeScreenshots() {
  for (const [name, moment] of Object.entries(SCREENSHOTS)) {
    const page = await playTo(moment);
    await page.screenshot({ path: `store/screenshot-${name}.jpg`, quality: 88 });
    await page.close();
  }
}

/**
 * Runs in the page: moves on by a frame, and gives its pixels at the GIF's size, as base64.
 * @param {typeof GIF} gif
 */
function filmFrame({ width, height, rate }) {
  window.runFrames(1, rate);

  const copy = document.createElement('canvas');
  copy.width = width;
  copy.height = height;
  const context = copy.getContext('2d');
  context.imageSmoothingQuality = 'high';
  context.drawImage(document.querySelector('canvas'), 0, 0, width, height);

  const { data } = context.getImageData(0, 0, width, height);
  const letters = Array.from(data, (byte) => String.fromCharCode(byte));
  return btoa(letters.join(''));
}

/**
 * @param {Moment} start
 * @returns {Promise<Uint8Array[]>} The RGBA pixels of each frame.
 */
async function filmClip(start) {
  const page = await playTo(start);

  const frames = [];
  while (frames.length < GIF.rate * GIF.seconds) {
    const base64 = await page.evaluate(filmFrame, GIF);
    frames.push(new Uint8Array(Buffer.from(base64, 'base64')));
  }

  await page.close();
  return frames;
}

/**
 * @param {ReturnType<typeof gifenc.GIFEncoder>} gif
 * @param {Uint8Array[]} frames
 */
function appendClip(gif, frames) {
  const samples = frames.filter((_, index) => index % PALETTE_STRIDE === 0);
  const colors = gifenc.quantize(new Uint8Array(Buffer.concat(samples)), PALETTE_SIZE - 1);
  const palette = Array.from({ length: PALETTE_SIZE }, (_, index) => colors[index] ?? [0, 0, 0]);

  /** @type {Uint8Array | undefined} */
  let previous;
  for (const frame of frames) {
    const pixels = gifenc.applyPalette(frame, colors);
    // A pixel that has not changed is left clear, which compresses far better.
    const changes = pixels.map((color, place) => (previous?.[place] === color ? CLEAR : color));
    gif.writeFrame(changes, GIF.width, GIF.height, {
      palette,
      delay: 1000 / GIF.rate,
      transparent: true,
      transparentIndex: CLEAR,
      dispose: KEEP_FRAME,
    });
    previous = pixels;
  }
}

async function makeGif() {
  const gif = gifenc.GIFEncoder();
  for (const start of CLIPS) {
    const frames = await filmClip(start);
    appendClip(gif, frames);
  }

  gif.finish();
  writeFileSync('store/play.gif', gif.bytes());
}

/**
 * A CSS `url()` that holds the file itself.
 * @param {string} file
 * @param {string} type
 */
function cssUrl(file, type) {
  return `url(data:${type};base64,${readFileSync(file, 'base64')})`;
}

/** Two of the screenshots, either side of a slanted line, behind the title. */
function coverHtml() {
  const font = cssUrl('assets/fonts/Oxanium-SemiBold.ttf', 'font/ttf');
  const board = cssUrl('store/screenshot-1-nebula.jpg', 'image/jpeg');
  const stage = cssUrl('store/screenshot-2-strike.jpg', 'image/jpeg');

  return `
    <style>
      @font-face { font-family: Oxanium; src: ${font} }
      body { margin: 0; background: #45deff; font-family: Oxanium; text-align: center }
      div { position: fixed; inset: 0 }
      #board {
        background: ${board} -335px 0 / 1000px;
        clip-path: polygon(0 0, 55% 0, 44% 100%, 0 100%);
      }
      #stage {
        background: ${stage} -20px -42px / 1000px;
        clip-path: polygon(55.5% 0, 100% 0, 100% 100%, 44.5% 100%);
      }
      #title { background: linear-gradient(transparent 52%, #030410f0 72%) }
      h1 {
        margin: 352px 0 0;
        color: #a5eeff;
        font-size: 104px;
        line-height: 1;
        letter-spacing: 4px;
        text-shadow: 0 0 36px #1f9be0;
      }
      span { color: #ffbd70; text-shadow: 0 0 36px #e06a1f }
      p { margin: 0; color: #dfe6ff; font-size: 20px; letter-spacing: 3px }
    </style>
    <div id="board"></div>
    <div id="stage"></div>
    <div id="title">
      <h1>PEG<span>NOVA</span></h1>
      <p>ONE SHIP. TWO WAYS TO CLEAR THE SKY.</p>
    </div>`;
}

async function makeCoverAndIcon() {
  const page = await browser.newPage({ viewport: { width: 630, height: 500 } });
  await page.setContent(coverHtml());
  await page.evaluate(() => document.fonts.ready);
  await page.screenshot({ path: 'store/cover.png' });

  const icon = readFileSync('web/icon.svg', 'utf8');
  await page.setViewportSize({ width: 512, height: 512 });
  await page.setContent(`<body style="margin: 0">${icon}`);
  const large = await page.screenshot({ path: 'store/icon.png', omitBackground: true });
  writeFileSync('store/icon.icns', asMacIcon(large));

  await page.setViewportSize({ width: 256, height: 256 });
  writeFileSync('assets/icon.ico', asWindowsIcon(await page.screenshot({ omitBackground: true })));
}

/** @param {Buffer} png 512 pixels square. */
function asMacIcon(png) {
  const header = Buffer.from('icns----ic09----');
  header.writeUInt32BE(png.length + 16, 4);
  header.writeUInt32BE(png.length + 8, 12);
  return Buffer.concat([header, png]);
}

/** @param {Buffer} png 256 pixels square. */
function asWindowsIcon(png) {
  // One icon, of 256 pixels and 32 bits. Its length and its place follow.
  const header = Buffer.alloc(22);
  header.write('0000' + '0100' + '0100' + '00000000' + '0100' + '2000', 'hex');
  header.writeUInt32LE(png.length, 14);
  header.writeUInt32LE(header.length, 18);
  return Buffer.concat([header, png]);
}

await makeScreenshots();
await makeGif();
await makeCoverAndIcon();

await browser.close();
server.close();
