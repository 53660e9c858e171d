// A real text box over the canvas. It can be copied from and pasted into where the clipboard API is
// blocked. The other half is src/app/platform/web/text_box.rs.

const ENDING_KEYS = ['Enter', 'Escape', 'Tab'];

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById('glcanvas'));
const box = /** @type {HTMLTextAreaElement} */ (document.getElementById('text-box'));

/** Whether the text has changed since the game was last told. */
let hasChanged = false;
/** The key that ended the typing, until the game has been told. */
let endingKey = '';

box.addEventListener('input', () => {
  hasChanged = true;
});

box.addEventListener('keydown', (event) => {
  if (!ENDING_KEYS.includes(event.key) || event.isComposing || event.repeat) return;
  event.preventDefault();
  endingKey = event.key;
});

// A key that went down on the canvas may come up here.
box.addEventListener('keyup', (event) => canvas.onkeyup?.(event));

box.addEventListener('click', () => {
  if (box.readOnly) box.select();
});

// miniquad cancels any of these that reaches the window.
for (const name of ['copy', 'cut', 'paste']) {
  box.addEventListener(name, (event) => event.stopPropagation());
}

function forgetTyping() {
  hasChanged = false;
  endingKey = '';
}

/** The game calls these by name. */
export const textBox = {
  /**
   * Fills the box, which stays hidden until it is given a place.
   * @param {string} text
   * @param {boolean} isOneLine
   * @param {boolean} isReadOnly
   */
  openTextBox(text, isOneLine, isReadOnly) {
    box.value = text;
    box.readOnly = isReadOnly;
    box.wrap = isOneLine ? 'off' : 'soft';
    box.hidden = true;
    forgetTyping();
  },

  /**
   * Returns its text if that has changed, and the key that ended the typing, if one has.
   * @param {number[]} place In CSS pixels.
   */
  showTextBox([left, top, width, height, fontSize]) {
    const lengths = { left, top, width, height, 'font-size': fontSize };
    for (const [name, length] of Object.entries(lengths)) {
      box.style.setProperty(name, `${length}px`);
    }

    if (box.hidden) {
      box.hidden = false;
      box.focus({ preventScroll: true });
      box.select();
      box.scrollTop = 0;
    }

    const typing = [hasChanged ? box.value : null, endingKey];
    forgetTyping();
    return typing;
  },

  hideTextBox() {
    box.hidden = true;
    canvas.focus({ preventScroll: true });
  },
};
