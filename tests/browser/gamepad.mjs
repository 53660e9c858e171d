// A simulated gamepad.

/** Runs in the page: a gamepad that the test works through `window.pad`. */
export function simulateGamepad() {
  navigator.getGamepads = () => [window.pad ?? null];
  window.plugIn = (traits) => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    window.rumbles = [];
    const vibrationActuator = { playEffect: async (_, effect) => window.rumbles.push(effect) };
    window.pad = { mapping: 'standard', buttons, axes: [0, 0, 0, 0], vibrationActuator, ...traits };
    window.dispatchEvent(new Event('gamepadconnected'));
  };
}

/** Runs in the page. The press lasts one frame, however slow frames are. */
async function tapPadButton(button) {
  for (const pressed of [true, false, false]) {
    window.pad.buttons[button].pressed = pressed;
    await new Promise(requestAnimationFrame);
  }
}

export async function pressPad(player, ...buttons) {
  for (const button of buttons) await player.frame.evaluate(tapPadButton, button);
}

export function tiltLeftStick(player, x, y) {
  const axes = [x, y, 0, 0];
  return player.frame.evaluate((axes) => {
    window.pad.axes = axes;
  }, axes);
}
