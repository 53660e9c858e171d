// Mends what gl.js tells the game of keys, the wheel and gestures.

/** The game counts this much for one notch of a wheel. */
const WHEEL_NOTCH = 120;
/** How far a notch goes in each `deltaMode`: pixels, lines and pages. */
const NOTCH_BY_MODE = [100, 3, 1];
/** The keys that choose a button in a menu. */
const CHOOSING_KEYS = ['Enter', 'NumpadEnter', 'Space', 'KeyZ'];

/**
 * gl.js knows nothing of Command, and tells what a key types only when no shortcut is meant.
 * Call this once the game has started, as that is when gl.js puts its handlers in.
 * @param {HTMLCanvasElement} canvas
 */
export function mendKeys(canvas) {
  const { onkeydown, onkeyup } = /** @type {any} */ (canvas);

  canvas.onkeydown = (event) => {
    onkeydown(asLoaderExpects(event));

    const isShortcut = (event.ctrlKey || event.metaKey) && /^[a-z]$/i.test(event.key);
    // A letter's control code says what the key types, and is never taken for text.
    if (isShortcut) wasm_exports.key_press(event.key.charCodeAt(0) % 32);
  };
  canvas.onkeyup = (event) => onkeyup(asLoaderExpects(event));
}

/** @param {KeyboardEvent} event */
function asLoaderExpects(event) {
  return {
    code: event.code.replace('Meta', 'OS'),
    ctrlKey: event.ctrlKey || event.metaKey,
    shiftKey: event.shiftKey,
    altKey: event.altKey,
    repeat: event.repeat,
    preventDefault: () => event.preventDefault(),
  };
}

/**
 * What each key types, by its code. Only Chromium tells, and not to a frame from another origin.
 * @returns {Promise<[string, string][]>}
 */
export async function readKeyboardLayout() {
  try {
    return [...(await navigator.keyboard.getLayoutMap())];
  } catch {
    return [];
  }
}

/**
 * Goes before the handler in gl.js, which drops the unit of a turn and any part of a pixel.
 * @param {HTMLCanvasElement} canvas
 */
export function measureWheel(canvas) {
  let unsent = 0;

  /** @param {WheelEvent} event */
  function turn(event) {
    if (event.target !== canvas) return;
    event.preventDefault();
    event.stopPropagation();

    const notch = NOTCH_BY_MODE[event.deltaMode];
    unsent -= (event.deltaY * WHEEL_NOTCH) / notch;
    wasm_exports.mouse_wheel(0, Math.trunc(unsent));
    unsent %= 1;
  }

  window.addEventListener('wheel', turn, { capture: true, passive: false });
}

/**
 * WebKit allows a file picker, a copy or a new tab only within a gesture's own event, so a menu is
 * given a frame there. Call this after gl.js has put its handlers in, so that they go first.
 * @param {HTMLCanvasElement} canvas
 */
export function answerGesturesAtOnce(canvas) {
  function runFrameInMenu() {
    const isBusy = ['loading', 'error', 'play'].includes(window.pegnova.status().scene);
    if (!isBusy && !canvas.getContext('webgl')?.isContextLost()) wasm_exports.frame();
  }

  canvas.addEventListener('mouseup', runFrameInMenu);
  canvas.addEventListener('touchend', runFrameInMenu);
  canvas.addEventListener('keydown', (event) => {
    if (CHOOSING_KEYS.includes(event.code) && !event.repeat) runFrameInMenu();
  });
}
