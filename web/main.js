// Loads the game and starts it. This stands in for miniquad's `load`, which has no progress and hides errors.
import { Bridge } from './bridge.js';
import { download, loadScript } from './download.js';
import { skipRepeats } from './gl-state.js';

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
  // miniquad's own request gets this same context, with these attributes.
  const context = canvas.getContext('webgl', { alpha: false, antialias: false, depth: false });
  if (!context) {
    showProblem('WebGL is not available', 'Turn on hardware acceleration in your browser’s settings, or try another browser.');
    return;
  }
  // miniquad stops the page with an alert if this is missing, as it can be in WebKit. The game has no use for it.
  const getExtension = context.getExtension.bind(context);
  Object.assign(context, { getExtension: (/** @type {string} */ name) => (name === 'WEBGL_depth_texture' ? {} : getExtension(name)) });
  const size = Number(document.body.dataset.wasmBytes);
  const { content } = document.body.dataset;
  const [bytes, added] = await Promise.all([
    download('pegnova.wasm', (received) => (progress.value = received / (size || Infinity)), wasm),
    content ? download(content, () => {}).then((file) => JSON.parse(new TextDecoder().decode(file))) : [],
    loadScript('gl.js'),
  ]);

  /** @param {unknown} cause */
  const crashed = (cause) => {
    cancelAnimationFrame(animation_frame_timeout);
    showProblem('The game has crashed', 'Reload to play again. If you report this, please include the text below.', String(cause));
  };
  const bridge = new Bridge(crashed, added);
  try {
    skipRepeats(/** @type {any} */ (importObject.env));
    const { instance } = await WebAssembly.instantiate(bytes, { ...importObject, pegnova: bridge.imports() });
    wasm_exports = /** @type {GameExports} */ (/** @type {unknown} */ (instance.exports));
    wasm_memory = wasm_exports.memory;
  } catch (error) {
    showProblem('The game could not start', 'Its download is damaged, or this browser is too old to run it.', String(error));
    return;
  }

  window.addEventListener('error', (event) => event.error instanceof WebAssembly.RuntimeError && crashed(event.error));
  canvas.addEventListener('webglcontextlost', () => {
    cancelAnimationFrame(animation_frame_timeout);
    showProblem('The graphics were reset', 'The browser took away the game’s drawing surface. Reload to play again, from the levels and records that you had saved.');
  });
  holdFocus();
  reportInterruptions();
  try {
    wasm_exports.main();
  } catch (error) {
    crashed(error);
    return;
  }
  const game = { status: () => bridge.status(), verify: (/** @type {Uint8Array} */ replay) => bridge.verify(replay) };
  // This runs after the game's first frame, so the cover never lifts on a blank canvas.
  requestAnimationFrame(() => {
    if (window.pegnova.status().scene !== 'loading') return;
    Object.assign(window.pegnova, game);
    cover.hidden = true;
  });
  return game;
}

/** In a frame, keys go to the outer page unless the canvas takes focus. */
function holdFocus() {
  const focus = () => canvas.focus({ preventScroll: true });
  focus();
  canvas.addEventListener('pointerdown', (event) => {
    focus();
    // With the pointer captured, a drag goes on beyond the canvas.
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  // miniquad keeps Space and the arrows from scrolling the outer page, but not these.
  canvas.addEventListener('keydown', (event) => !event.ctrlKey && /^(Page|Home|End)/.test(event.key) && event.preventDefault());
  // The editors have their own use for these.
  canvas.addEventListener('keydown', (event) => (event.ctrlKey || event.metaKey) && /^[adyz]$/i.test(event.key) && event.preventDefault());
  canvas.addEventListener('mousedown', (event) => event.button === 1 && event.preventDefault());
}

/** Has the game let go of everything and pause, where miniquad would not notice. */
function reportInterruptions() {
  const interrupt = () => [false, true].forEach((focused) => wasm_exports.focus(focused));
  document.addEventListener('visibilitychange', () => document.hidden && interrupt());
  // A frame from another origin may never hear a release outside it. The capture then just ends.
  let released = false;
  canvas.addEventListener('pointerdown', () => (released = false));
  canvas.addEventListener('pointerup', () => (released = true));
  canvas.addEventListener('lostpointercapture', (event) => event.pointerType === 'mouse' && !released && interrupt());
  // miniquad tries to prevent this event, which cannot be done and logs an error.
  canvas.addEventListener('touchcancel', (event) => (event.preventDefault = () => {}), { capture: true });
}
