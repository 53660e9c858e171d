// Loads the game and starts it. This stands in for miniquad's `load`, which has no progress and
// hides errors.
import { Bridge } from './bridge.js';
import { addRest, instantiate } from './code.js';
import { answerGesturesAtOnce, measureWheel, mendKeys, readKeyboardLayout } from './controls.js';
import { compile, download, loadScript } from './download.js';
import { holdFocus, keepInputFromBrowser, reportInterruptions } from './focus.js';
import { skipRepeats } from './gl-state.js';
import { keepForOffline, takeWaitingUpdate } from './offline.js';
import { followPixelRatio, restoreLostContext } from './screen.js';

/** These skip the title. Others do not, and hosts add their own to the address. */
const GAME_PARAMETERS = ['level', 'rival', 'stress'];

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById('glcanvas'));
const cover = /** @type {HTMLElement} */ (document.getElementById('cover'));
const progress = /** @type {HTMLProgressElement} */ (document.getElementById('progress'));

/**
 * Throws if a download fails; shows any other problem itself.
 * @param {ShowProblem} showProblem
 * @param {Promise<Response>} wasm
 * @returns {Promise<Pegnova | undefined>}
 */
export async function start(showProblem, wasm) {
  if (await takeWaitingUpdate()) return undefined;

  // miniquad's own request gets this same context, with these attributes.
  const context = canvas.getContext('webgl', { alpha: false, antialias: false, depth: false });
  if (!context) {
    showProblem(
      'WebGL is not available',
      'Turn on hardware acceleration in your browser’s settings, or try another browser.',
    );
    return undefined;
  }
  pretendToHaveDepthTextures(context);
  wakeShaderCompiler(context);

  let bridge;
  try {
    bridge = await load(showProblem, wasm);
  } catch (error) {
    if (!(error instanceof WebAssembly.CompileError || error instanceof WebAssembly.LinkError)) {
      throw error;
    }
    showProblem(
      'The game could not start',
      'Its download is damaged, or this browser is too old to run it.',
      String(error),
    );
    return undefined;
  }

  watchForFailures(showProblem);
  holdFocus(canvas);
  keepInputFromBrowser(canvas);
  reportInterruptions(canvas);
  followPixelRatio(canvas);
  try {
    wasm_exports.main();
  } catch (error) {
    showCrash(showProblem, error);
    return undefined;
  }

  mendKeys(canvas);
  measureWheel(canvas);
  answerGesturesAtOnce(canvas);

  /** @type {Pegnova} */
  const game = {
    status: () => bridge.status(),
    verify: (replay) => bridge.verify(replay),
  };
  // This runs after the game's first frame, so the cover never lifts on a blank canvas.
  requestAnimationFrame(() => reveal(game));
  return game;
}

/**
 * miniquad stops the page with an alert if this extension is missing, as it can be in WebKit. The
 * game has no use for it.
 * @param {WebGLRenderingContext} context
 */
function pretendToHaveDepthTextures(context) {
  const realGetExtension = context.getExtension.bind(context);

  /** @param {string} name */
  function getExtension(name) {
    return name === 'WEBGL_depth_texture' ? {} : realGetExtension(name);
  }

  Object.assign(context, { getExtension });
}

/**
 * A browser loads its compiler for the first shader, and can do that while the game downloads.
 * @param {WebGLRenderingContext} context
 */
function wakeShaderCompiler(context) {
  const shader = context.createShader(context.VERTEX_SHADER);
  if (!shader) return;

  context.shaderSource(shader, 'void main() { gl_Position = vec4(0.0); }');
  context.compileShader(shader);
  context.flush();
}

/**
 * Fills the progress bar as the bytes arrive.
 * @param {Promise<Response>} request
 */
function compileGame(request) {
  // The build writes the size into the page. Without it, the bar stays empty.
  const totalBytes = Number(document.body.dataset.wasmBytes) || Infinity;

  /** @param {number} receivedBytes */
  function showProgress(receivedBytes) {
    progress.value = receivedBytes / totalBytes;
  }

  return compile('pegnova.wasm', request, showProgress);
}

/** The zip of an author's own game, if this site is one. */
async function downloadContent() {
  const path = document.body.dataset.content;
  if (!path) return new Uint8Array();

  return new Uint8Array(await download(path));
}

/**
 * Fetches the game, and puts it in the globals where gl.js looks for it.
 * @param {ShowProblem} showProblem
 * @param {Promise<Response>} wasm
 */
async function load(showProblem, wasm) {
  const [module, content, layout] = await Promise.all([
    compileGame(wasm),
    downloadContent(),
    readKeyboardLayout(),
    loadScript('gl.js'),
  ]);

  const bridge = new Bridge((message) => showCrash(showProblem, message), content, layout);
  skipRepeats(/** @type {any} */ (importObject.env));
  const imports = { ...importObject, pegnova: bridge.imports() };
  const instance = await instantiate(module, imports, (cause) => showMissing(showProblem, cause));
  wasm_exports = /** @type {GameExports} */ (/** @type {unknown} */ (instance.exports));
  wasm_memory = wasm_exports.memory;

  const parameters = new URLSearchParams(location.search);
  const opensOnGame = GAME_PARAMETERS.some((name) => parameters.has(name));
  const opensOnTitle = !opensOnGame && content.length === 0;
  if (!opensOnTitle) await addRest();
  return bridge;
}

/**
 * Lifts the cover, unless that is already showing a problem.
 * @param {Pegnova} game
 */
function reveal(game) {
  if (window.pegnova.status().scene !== 'loading') return;
  // The game draws nothing until its language has arrived.
  if (!game.status().frame) {
    requestAnimationFrame(() => reveal(game));
    return;
  }

  Object.assign(window.pegnova, game);
  cover.hidden = true;

  // If this fails, the rest is asked for again when it is needed.
  addRest()
    .catch(() => {})
    .then(keepForOffline);
}

/** @param {ShowProblem} showProblem */
function watchForFailures(showProblem) {
  window.addEventListener('error', (event) => {
    if (event.error instanceof WebAssembly.RuntimeError) showCrash(showProblem, event.error);
  });

  restoreLostContext(canvas, () => {
    showProblem(
      'The graphics were reset',
      'The browser took away the game’s drawing surface. Reload to play again, from the levels ' +
        'and records that you had saved.',
    );
  });
}

/**
 * @param {ShowProblem} showProblem
 * @param {unknown} cause
 */
function showCrash(showProblem, cause) {
  stopGame();
  showProblem(
    'The game has crashed',
    'Reload to play again. If you report this, please include the text below.',
    String(cause),
  );
}

/**
 * For code that the game needs, and that could not be fetched.
 * @param {ShowProblem} showProblem
 * @param {unknown} cause
 */
function showMissing(showProblem, cause) {
  stopGame();
  showProblem(
    'The game could not be downloaded',
    'Check your connection, and try again.',
    String(cause),
  );
}

function stopGame() {
  cancelAnimationFrame(animation_frame_timeout);
}
