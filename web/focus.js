// Keeps the player's input with the game, and tells the game when it has been taken away.

const MIDDLE_BUTTON = 1;
/** miniquad keeps Space and the arrows from scrolling the outer page, but not these. */
const SCROLLING_KEYS = /^(Page|Home|End)/;
/** The editors have their own use for these, with Ctrl or Command. */
const EDITOR_SHORTCUTS = /^[adyz]$/i;

/**
 * In a frame, keys go to the outer page unless the canvas takes focus.
 * @param {HTMLCanvasElement} canvas
 */
export function holdFocus(canvas) {
  canvas.focus({ preventScroll: true });

  canvas.addEventListener('pointerdown', (event) => {
    canvas.focus({ preventScroll: true });
    // With the pointer captured, a drag goes on beyond the canvas.
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
  });
}

/**
 * Stops the browser from acting on keys and buttons that are meant for the game.
 * @param {HTMLCanvasElement} canvas
 */
export function keepInputFromBrowser(canvas) {
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());

  canvas.addEventListener('keydown', (event) => {
    const wouldScroll = !event.ctrlKey && SCROLLING_KEYS.test(event.key);
    const isShortcut = (event.ctrlKey || event.metaKey) && EDITOR_SHORTCUTS.test(event.key);
    if (wouldScroll || isShortcut) event.preventDefault();
  });

  canvas.addEventListener('mousedown', (event) => {
    if (event.button === MIDDLE_BUTTON) event.preventDefault();
  });
}

/**
 * Interrupts the game where miniquad would not notice that the player has left.
 * @param {HTMLCanvasElement} canvas
 */
export function reportInterruptions(canvas) {
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) pauseAndSave();
  });
  window.addEventListener('pagehide', pauseAndSave);

  // The Escape that ends fullscreen never reaches the page. Where it was the outer page that filled
  // the screen with this frame, only the display mode tells.
  document.addEventListener('fullscreenchange', () => {
    if (!document.fullscreenElement) interrupt();
  });
  matchMedia('(display-mode: fullscreen)').addEventListener('change', ({ matches }) => {
    if (!matches) interrupt();
  });

  // A frame from another origin may never hear a release outside it. The capture then just ends.
  let wasReleased = false;
  canvas.addEventListener('pointerdown', () => {
    wasReleased = false;
  });
  canvas.addEventListener('pointerup', () => {
    wasReleased = true;
  });
  canvas.addEventListener('lostpointercapture', (event) => {
    if (event.pointerType === 'mouse' && !wasReleased) interrupt();
  });

  // miniquad tries to prevent this event, which cannot be done and logs an error.
  canvas.addEventListener('touchcancel', ignorePreventDefault, { capture: true });
}

/** Has the game let go of everything and pause, as it does when it loses focus. */
export function interrupt() {
  wasm_exports.focus(false);
  wasm_exports.focus(true);
}

/** A hidden page gets no more frames and may be closed, so the game is given one to save in. */
function pauseAndSave() {
  interrupt();
  // The cover is up before the first frame, and after a crash.
  if (document.getElementById('cover')?.hidden) wasm_exports.frame();
}

/** @param {Event} event */
function ignorePreventDefault(event) {
  event.preventDefault = () => {};
}
