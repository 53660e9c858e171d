// Reads the gamepads, and makes them rumble. The other half is src/app/platform/web/gamepads.rs.

/** While there is none, the browser is asked only once in this many frames. */
const IDLE_FRAMES = 20;
/** The most buttons and axes that are read from each. */
const MOST_BUTTONS = 28;
const MOST_AXES = 10;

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

/** Whether any gamepad is connected. */
export function hasGamepad() {
  if (framesToSkip > 0) {
    framesToSkip--;
    return false;
  }

  if (connectedGamepads().length > 0) return true;
  framesToSkip = IDLE_FRAMES;
  return false;
}

/** @param {Gamepad} pad */
function describe(pad) {
  const buttons = pad.buttons.slice(0, MOST_BUTTONS);
  return {
    name: pad.id ?? '',
    is_standard: pad.mapping === 'standard',
    pressed: buttons.flatMap((button, index) => (button.pressed ? index : [])),
    axes: pad.axes.slice(0, MOST_AXES),
  };
}

export function readGamepads() {
  return connectedGamepads().map(describe);
}

/**
 * @param {number} strength From 0 to 1.
 * @param {number} seconds
 */
export function rumble(strength, seconds) {
  const effect = { duration: 1000 * seconds, strongMagnitude: strength, weakMagnitude: strength };
  for (const pad of connectedGamepads()) {
    // Not every pad, or every browser, can.
    pad.vibrationActuator?.playEffect('dual-rumble', effect).catch(() => {});
  }
}
