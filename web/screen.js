// Keeps the canvas as fine as the screen, and brings back a WebGL context that was lost.
import { interrupt } from './focus.js';
import { forgetGlState } from './gl-state.js';

/** How long the browser has to give a lost context back. */
const RESTORING_MS = 8_000;

/** The share of the screen's resolution that the game draws at. */
let resolution = 1;
/** The canvas's pixels in a CSS pixel, as it was last sized. */
let ratio = window.devicePixelRatio;
let wasReset = false;

export function pixelRatio() {
  return ratio;
}

/** @param {number} share */
export function setResolution(share) {
  resolution = share;
}

/** Whether all that was on the graphics card has gone, since this was last asked. */
export function takeReset() {
  const answer = wasReset;
  wasReset = false;
  return answer;
}

/**
 * Zooming, or moving to another monitor, changes the pixel ratio, often with no `resize` event.
 * These stand in for the functions of gl.js that size the canvas, place a pointer and run a frame.
 * @param {HTMLCanvasElement} canvas
 */
export function followPixelRatio(canvas) {
  const runFrame = window.animation;

  window.dpi_scale = pixelRatio;

  window.resize = (_, report) => {
    ratio = window.devicePixelRatio * resolution;
    const { width, height } = canvas.getBoundingClientRect();
    canvas.width = Math.round(width * ratio);
    canvas.height = Math.round(height * ratio);
    report?.(canvas.width, canvas.height);
  };

  window.animation = () => {
    const isStale = ratio !== window.devicePixelRatio * resolution;
    if (isStale) window.resize(canvas, wasm_exports.resize);
    runFrame();
  };
}

/**
 * Pauses while the context is lost, and goes on once it is back.
 * @param {HTMLCanvasElement} canvas
 * @param {() => void} giveUp
 */
export function restoreLostContext(canvas, giveUp) {
  let timer = 0;

  canvas.addEventListener('webglcontextlost', (event) => {
    // Without this, the browser never gives it back.
    event.preventDefault();
    cancelAnimationFrame(animation_frame_timeout);
    interrupt();
    timer = setTimeout(giveUp, RESTORING_MS);
  });

  canvas.addEventListener('webglcontextrestored', () => {
    clearTimeout(timer);
    window.init_webgl(1);
    forgetGlState();
    wasReset = true;
    animation_frame_timeout = requestAnimationFrame(window.animation);
  });
}
