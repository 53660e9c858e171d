// Makes the pictures in store/ from the real game, as a bot plays it: screenshots, a GIF, a cover and an icon.
import { readFileSync, writeFileSync } from 'node:fs';
import gifenc from 'gifenc';
import { launch, skipUntil, takeOverClock } from './browser.mjs';
import { files, listen } from './serve.mjs';

/** @typedef {[string, (status: any) => unknown]} Moment The page's query, and when to look. */

/** @type {Moment} */
const BOARD = ['level=nebula-01&bot=casual&seed=1', (status) => status.balls < 10 && status.stars_left < 12 && !status.ready];
/** @type {Moment} */
const BOSS = ['level=strike-04&bot=casual&seed=1', (status) => status.tick > 13_000];
/** @type {Record<string, Moment>} */
const SCREENSHOTS = {
  '1-nebula': BOARD,
  '2-strike': BOSS,
  '3-classic': ['level=classic-09&bot=casual&seed=2', (status) => status.score > 0 && status.tick > 330],
  '4-voyage': ['level=voyage&bot=casual&seed=7', (status) => status.scene === 'map' && status.stop > 2 && status.frame % 10 === 9],
};
const GIF = { width: 560, height: 315, rate: 20, seconds: 4 };

const server = await listen(files('dist/web'));
const browser = await launch();

/** @param {Moment} moment */
async function playTo([query, test], viewport = { width: 1280, height: 720 }) {
  const page = await browser.newPage({ viewport });
  await page.addInitScript(takeOverClock);
  await page.goto(`http://127.0.0.1:${server.port}/?${query}`);
  await skipUntil(page, test);
  return page;
}

for (const [name, moment] of Object.entries(SCREENSHOTS)) {
  const page = await playTo(moment);
  await page.screenshot({ path: `store/screenshot-${name}.jpg`, quality: 88 });
  await page.close();
}

/** Runs in the page: moves on by a frame, and gives its pixels at the GIF's size, as base64. */
function film(/** @type {typeof GIF} */ { width, height, rate }) {
  window.runFrames(1, rate);
  const pen = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(document.querySelector('canvas'), 0, 0, width, height);
  return btoa(Array.from(pen.getImageData(0, 0, width, height).data, (byte) => String.fromCharCode(byte)).join(''));
}

const gif = gifenc.GIFEncoder();
for (const moment of /** @type {Moment[]} */ ([[BOARD[0], (status) => status.balls === 8 && !status.ready], BOSS])) {
  const [page, frames] = [await playTo(moment), []];
  while (frames.length < GIF.rate * GIF.seconds) frames.push(new Uint8Array(Buffer.from(await page.evaluate(film, GIF), 'base64')));
  await page.close();
  const palette = gifenc.quantize(new Uint8Array(Buffer.concat(frames.filter((_, index) => index % 16 === 0))), 255);
  const indexed = frames.map((frame) => gifenc.applyPalette(frame, palette));
  indexed.forEach((pixels, index) => {
    // A pixel that has not changed is left clear, which compresses far better.
    const changes = pixels.map((color, place) => (indexed[index - 1]?.[place] === color ? 255 : color));
    const padded = Array.from({ length: 256 }, (_, place) => palette[place] ?? [0, 0, 0]);
    gif.writeFrame(changes, GIF.width, GIF.height, { palette: padded, delay: 1000 / GIF.rate, transparent: true, transparentIndex: 255, dispose: 1 });
  });
}
gif.finish();
writeFileSync('store/play.gif', gif.bytes());

/** @type {(file: string, type: string) => string} */
const dataUrl = (file, type) => `url(data:${type};base64,${readFileSync(file, 'base64')})`;
/** @type {(name: string, place: string, clip: string) => string} */
const half = (name, place, clip) => `<div style="background: ${dataUrl(`store/screenshot-${name}.jpg`, 'image/jpeg')} ${place} / 1000px; clip-path: polygon(${clip})"></div>`;
const cover = await browser.newPage({ viewport: { width: 630, height: 500 } });
await cover.setContent(`<style>
  @font-face { font-family: Oxanium; src: ${dataUrl('assets/fonts/Oxanium-SemiBold.ttf', 'font/ttf')} }
  body { margin: 0; background: #45deff; font-family: Oxanium; text-align: center }
  div { position: fixed; inset: 0 }
  h1 { margin: 352px 0 0; color: #a5eeff; font-size: 104px; line-height: 1; letter-spacing: 4px; text-shadow: 0 0 36px #1f9be0 }
  span { color: #ffbd70; text-shadow: 0 0 36px #e06a1f }
  p { margin: 0; color: #dfe6ff; font-size: 20px; letter-spacing: 3px }
</style>
${half('1-nebula', '-335px 0', '0 0, 55% 0, 44% 100%, 0 100%')}
${half('2-strike', '-20px -42px', '55.5% 0, 100% 0, 100% 100%, 44.5% 100%')}
<div style="background: linear-gradient(transparent 52%, #030410f0 72%)"><h1>PEG<span>NOVA</span></h1><p>ONE SHIP. TWO WAYS TO CLEAR THE SKY.</p></div>`);
await cover.evaluate(() => document.fonts.ready);
await cover.screenshot({ path: 'store/cover.png' });

await cover.setViewportSize({ width: 512, height: 512 });
await cover.setContent(`<body style="margin: 0">${readFileSync('web/icon.svg', 'utf8')}`);
await cover.screenshot({ path: 'store/icon.png', omitBackground: true });

await browser.close();
server.close();
