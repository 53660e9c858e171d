// The page around the game: loading, errors, parameters and `window.pegnova`.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { browser, folder, longTest, onDesktop, open } from './host.mjs';

async function assertProblem(frame, expected) {
  const problem = frame.locator('#problem');
  await problem.waitFor({ state: 'visible' });
  assert.match(await problem.innerText(), expected);
}

/** Gives how a replay ends in the page, or the message and tick of the error that it causes. */
function verify(player, replay) {
  return player.frame.evaluate(async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    try {
      return await window.pegnova.verify(bytes);
    } catch ({ message, tick }) {
      return { message, tick };
    }
  }, replay.toString('base64'));
}

/** Runs in the page. */
function removeWebGl() {
  HTMLCanvasElement.prototype.getContext = () => null;
}

/** Runs in the page. */
function removeDepthTextures() {
  const { getExtension } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.getExtension = function (name) {
    return name === 'WEBGL_depth_texture' ? null : getExtension.call(this, name);
  };
}

/** Runs in the page. A graphics driver that does this makes the game really panic. */
function garbleBackdropShader() {
  const { shaderSource } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.shaderSource = function (shader, source) {
    shaderSource.call(this, shader, source.replace('uniform vec3 cloud', 'garbled'));
  };
}

test('every replay ends as on the desktop, and a tampered one gives its tick', async (t) => {
  const player = await open(t, '', { width: 360, height: 360 });
  const paths = readdirSync('tests/replays').map((name) => `tests/replays/${name}`);
  const desktopEnds = onDesktop('verify', ...paths);
  assert.ok(paths.length >= 16);

  for (const [index, path] of paths.entries()) {
    const end = await verify(player, readFileSync(path));
    assert.deepEqual(end, desktopEnds[index], path);
  }

  const tampered = JSON.parse(gunzipSync(readFileSync(paths[0])));
  tampered.hashes[2] = '0';
  const mismatch = await verify(player, Buffer.from(JSON.stringify(tampered)));
  assert.equal(mismatch.tick, 360);
  assert.match(mismatch.message, /^the replay differs from its recording at tick 360/);

  const unreadable = await verify(player, Buffer.from('junk'));
  assert.match(unreadable.message, /^replay:1:/);
});

longTest('stress keeps its bullets alive in a real stage', async (t) => {
  const player = await open(t, 'stress=3000', { width: 540, height: 720 });
  const { scene, lives, bullets } = await player.until((status) => status.tick > 60);
  assert.deepEqual([scene, lives, bullets], ['play', 3, 3000]);
});

test('a bad parameter is explained, and the game carries on', async (t) => {
  const player = await open(t, 'level=clasic-02');
  const { message } = await player.scene('error');
  assert.match(message, /did you mean `classic-02`/);

  await player.choose('Carry on');
  await player.scene('title');
});

test('a loading bar shows until the game draws, even if the wasm has a wrong type', async (t) => {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const body = readFileSync(`${folder}/pegnova.wasm`);

  async function answerLate(route) {
    await released;
    await route.fulfill({ body, contentType: 'text/plain' });
  }

  const player = await open(t, '', { prepare: (page) => page.route('**/pegnova.wasm', answerLate) });
  await player.scene('loading');
  assert.ok(await player.frame.locator('#progress').isVisible());

  release();
  await player.scene('title');
  assert.ok(await player.frame.locator('#cover').isHidden());
  const progress = await player.frame.evaluate(() => document.getElementById('progress').value);
  assert.equal(progress, 1);
});

test('a failed or damaged download is explained', async (t) => {
  const refusal = { status: 403 };
  const cases = [
    {
      file: 'pegnova.wasm',
      answer: refusal,
      expected: /could not be downloaded.*pegnova\.wasm: the server answered 403/s,
    },
    { file: 'gl.js', answer: refusal, expected: /could not be downloaded.*gl\.js/s },
    { file: 'main.js', answer: refusal, expected: /could not be downloaded/ },
    { file: 'boot.js', answer: refusal, expected: /could not be downloaded/ },
    { file: 'pegnova.wasm', answer: { body: 'not wasm' }, expected: /could not start.*damaged/s },
  ];

  for (const { file, answer, expected } of cases) {
    const prepare = (page) => page.route(`**/${file}`, (route) => route.fulfill(answer));
    const player = await open(t, '', { prepare, broken: true });
    await assertProblem(player.frame, expected);
  }
});

test('the title does without the rest of the code, and a quick player waits for it', async (t) => {
  const waitedFor = [];

  // The page's own download never ends, so only a request that blocks it is answered.
  function answerOnlyWaiting(route) {
    if (route.request().resourceType() !== 'xhr') return undefined;
    waitedFor.push(route.request().url());
    return route.continue();
  }

  const prepare = (page) => page.route('**/rest-*.wasm', answerOnlyWaiting);
  const player = await open(t, 'lang=de&v=1591301667', { prepare });
  await player.scene('title');
  await player.page.keyboard.press('ArrowDown');
  await player.until((status) => status.frame > 30);
  assert.deepEqual(waitedFor, []);

  await player.choose('Workshop');
  await player.scene('workshop');
  assert.equal(waitedFor.length, 1);
});

test('code that is needed and cannot be had is explained', async (t) => {
  const prepare = (page) => page.route('**/rest-*.wasm', (route) => route.fulfill({ status: 404 }));
  const player = await open(t, '', { prepare, broken: true });
  await player.scene('title');

  await player.page.keyboard.press('Enter');
  await assertProblem(player.frame, /could not be downloaded.*rest-\w+\.wasm: .* 404/s);
});

test('a browser without WebGL is explained', async (t) => {
  const player = await open(t, '', { prepare: (page) => page.addInitScript(removeWebGl) });
  await assertProblem(player.frame, /WebGL is not available/);
});

test('a browser without depth textures plays, with no alert', async (t) => {
  const player = await open(t, '', { prepare: (page) => page.addInitScript(removeDepthTextures) });
  await player.scene('title');
});

test('a panic is shown with its message', async (t) => {
  const prepare = (page) => page.addInitScript(garbleBackdropShader);
  const player = await open(t, '', { prepare, broken: true });
  await assertProblem(player.frame, /has crashed.*panicked at/s);

  const { scene } = await player.status();
  assert.equal(scene, 'error');
});

test('a page opened from disk is explained', async () => {
  const page = await browser.newPage();
  await page.goto(pathToFileURL(`${folder}/index.html`).href);
  await assertProblem(page, /opened from disk/);
  await page.close();
});
