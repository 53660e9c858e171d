// Reads every connected gamepad as one.

/** While there is none, the browser is asked only once in this many frames. */
const IDLE_FRAMES = 20;
let framesToSkip = 0;
// A browser reveals a gamepad at its first press, which may be over before the next time of asking.
window.addEventListener('gamepadconnected', () => (framesToSkip = 0));

/** @returns {number[] | undefined} A bit for each button, then the two sticks; nothing without a gamepad. */
export function readGamepads() {
  if (framesToSkip-- > 0) return undefined;
  framesToSkip = IDLE_FRAMES;
  let pads;
  try {
    pads = navigator.getGamepads().flatMap((pad) => pad ?? []);
  } catch {
    // A frame can be denied gamepads.
    return undefined;
  }
  if (pads.length === 0) return undefined;
  framesToSkip = 0;
  const values = [0, 0, 0, 0, 0];
  for (const { buttons, axes } of pads) {
    buttons.slice(0, 16).forEach((button, bit) => (values[0] |= Number(button.pressed) << bit));
    axes.slice(0, 4).forEach((value, axis) => (values[axis + 1] += value));
  }
  return values;
}
