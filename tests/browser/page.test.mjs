// The page around the game: loading, errors, parameters and `window.pegnova`.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { browser, folder, open } from './host.mjs';

async function assertProblem(frame, text) {
  await frame.locator('#problem').waitFor({ state: 'visible' });
  assert.match(await frame.locator('#problem').innerText(), text);
}

test('every replay ends in the browser as it does on the desktop, and a tampered one gives its tick', async (t) => {
  const player = await open(t, '', { width: 360, height: 360 });
  const verify = (bytes) =>
    player.frame.evaluate(async (base64) => {
      try {
        return await window.pegnova.verify(Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)));
      } catch ({ message, tick }) {
        return { message, tick };
      }
    }, bytes.toString('base64'));
  const files = readdirSync('tests/replays').map((name) => `tests/replays/${name}`);
  const ends = execFileSync('target/debug/pegnova', ['verify', ...files], { encoding: 'utf8' }).trim().split('\n');
  assert.ok(files.length >= 16);
  for (const [index, file] of files.entries()) assert.deepEqual(await verify(readFileSync(file)), JSON.parse(ends[index]), file);

  const replay = JSON.parse(gunzipSync(readFileSync(files[0])));
  replay.hashes[2] = '0';
  const expected = { message: 'the replay differs from its recording at tick 360', tick: 360 };
  assert.deepEqual(await verify(Buffer.from(JSON.stringify(replay))), expected);
  assert.match((await verify(Buffer.from('junk'))).message, /^replay:1:/);
});

test('stress keeps its bullets alive in a real stage', async (t) => {
  const player = await open(t, 'stress=3000', { width: 540, height: 720 });
  const status = await player.until((status) => status.tick > 60);
  assert.ok(status.scene === 'play' && status.lives === 3 && status.bullets === 3000);
});

test('a bad parameter is explained, and the game carries on', async (t) => {
  const player = await open(t, 'level=clasic-02');
  assert.match((await player.scene('error')).message, /did you mean `classic-02`/);
  await player.choose('Carry on');
  await player.scene('title');
});

test('a loading bar shows until the game has drawn, even if the server gives the wrong type', async (t) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const body = readFileSync(`${folder}/pegnova.wasm`);
  const prepare = (page) => page.route('**/*.wasm', (route) => held.then(() => route.fulfill({ body, contentType: 'text/plain' })));
  const player = await open(t, '', { prepare });
  await player.scene('loading');
  assert.ok(await player.frame.locator('#progress').isVisible());
  release();
  await player.scene('title');
  assert.ok(await player.frame.locator('#cover').isHidden());
  assert.equal(await player.frame.evaluate(() => document.getElementById('progress').value), 1);
});

test('a failed or damaged download is explained', async (t) => {
  for (const [file, answer, text] of [
    ['pegnova.wasm', { status: 403 }, /could not be downloaded.*pegnova\.wasm: the server answered 403/s],
    ['gl.js', { status: 403 }, /could not be downloaded.*gl\.js/s],
    ['bridge.js', { status: 403 }, /could not be downloaded/],
    ['boot.js', { status: 403 }, /could not be downloaded/],
    ['pegnova.wasm', { body: 'not wasm' }, /could not start.*damaged/s],
  ]) {
    const prepare = (page) => page.route(`**/${file}`, (route) => route.fulfill(answer));
    await assertProblem((await open(t, '', { prepare, broken: true })).frame, text);
  }
});

test('a browser without WebGL is explained', async (t) => {
  const prepare = (page) => page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await assertProblem((await open(t, '', { prepare })).frame, /WebGL is not available/);
});

test('a browser without depth textures plays, with no alert', async (t) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      const { getExtension } = WebGLRenderingContext.prototype;
      WebGLRenderingContext.prototype.getExtension = function (name) {
        return name === 'WEBGL_depth_texture' ? null : getExtension.call(this, name);
      };
    });
  await (await open(t, '', { prepare })).scene('title');
});

test('a panic is shown with its message', async (t) => {
  // A graphics driver that garbles the backdrop's shader makes the game really panic.
  const prepare = (page) =>
    page.addInitScript(() => {
      const { shaderSource } = WebGLRenderingContext.prototype;
      WebGLRenderingContext.prototype.shaderSource = function (shader, source) {
        shaderSource.call(this, shader, source.replace('uniform vec3 cloud', 'garbled'));
      };
    });
  const player = await open(t, '', { prepare, broken: true });
  await assertProblem(player.frame, /has crashed.*panicked at/s);
  assert.equal((await player.status()).scene, 'error');
});

test('a page opened from disk is explained', async () => {
  const page = await browser.newPage();
  await page.goto(pathToFileURL(`${folder}/index.html`).href);
  await assertProblem(page, /opened from disk/);
  await page.close();
});
