// Reads every connected gamepad as one.

/** While there is none, the browser is asked only once in this many frames. */
const IDLE_FRAMES = 20;
/** The buttons of the standard layout, without its Home button. */
const BUTTON_COUNT = 16;
/** Two sticks, each with an x and a y. */
const AXIS_COUNT = 4;

let framesToSkip = 0;

// A browser reveals a gamepad at its first press, which may be over before the next time of asking.
window.addEventListener('gamepadconnected', () => {
  framesToSkip = 0;
});

/** @returns {Gamepad[]} */
function connectedGamepads() {
  try {
    return navigator.getGamepads().flatMap((pad) => pad ?? []);
  } catch {
    // A frame can be denied gamepads.
    return [];
  }
}

/**
 * Gives a number with a bit for each button, then the axes; or nothing without a gamepad.
 * @returns {number[] | undefined}
 */
export function readGamepads() {
  if (framesToSkip > 0) {
    framesToSkip--;
    return undefined;
  }

  const pads = connectedGamepads();
  if (pads.length === 0) {
    framesToSkip = IDLE_FRAMES;
    return undefined;
  }

  let heldButtons = 0;
  const axes = new Array(AXIS_COUNT).fill(0);
  for (const pad of pads) {
    for (const [bit, button] of pad.buttons.slice(0, BUTTON_COUNT).entries()) {
      if (button.pressed) heldButtons |= 1 << bit;
    }
    for (const [axis, tilt] of pad.axes.slice(0, AXIS_COUNT).entries()) {
      axes[axis] += tilt;
    }
  }
  return [heldButtons, ...axes];
}
