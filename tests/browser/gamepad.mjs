// A simulated gamepad.
import assert from 'node:assert/strict';

/** Buttons, by their number in the standard layout. */
export const PAD = { a: 0, b: 1, start: 9, up: 12, down: 13, left: 14, right: 15 };

/** Runs in the page: a gamepad that the test works through `window.pad`. */
export function simulateGamepad() {
  navigator.getGamepads = () => [window.idlePad ?? null, window.pad ?? null];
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

/** Moves the focus to a button with the d-pad, and presses it. */
export async function chooseByPad(player, ...labels) {
  for (const label of labels) {
    await player.button(label);
    await steerFocusTo(player, label);
    await pressPad(player, PAD.a);
  }
}

async function steerFocusTo(player, label) {
  const visited = new Set();

  for (let presses = 0; presses < 30; presses++) {
    const { buttons } = await player.status();
    const from = buttons.find((button) => button.focused) ?? buttons[0];
    const to = buttons.find((button) => button.label === label);
    if (to.focused) return;

    const rowsApart = (to.y + to.height / 2 - (from.y + from.height / 2)) / from.height;
    // Going up or down from here has already led back.
    const isCircling = visited.has(from.label);
    visited.add(from.label);

    if (Math.abs(rowsApart) > 0.5 && !isCircling) await pressPad(player, rowsApart > 0 ? PAD.down : PAD.up);
    else await pressPad(player, to.x > from.x ? PAD.right : PAD.left);
  }
  assert.fail(`the d-pad does not reach ${label}`);
}

export function tiltLeftStick(player, x, y) {
  const axes = [x, y, 0, 0];
  return player.frame.evaluate((axes) => {
    window.pad.axes = axes;
  }, axes);
}
