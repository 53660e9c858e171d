// A real text box over the canvas. It can be copied from and pasted into where the clipboard API is
// blocked. The other half is src/app/platform/web/text_box.rs.

const ENDING_KEYS = ['Enter', 'Escape', 'Tab'];
/** Safari ends a composition before its last key comes, and marks that key only with this code. */
const INPUT_METHOD_CODE = 229;

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById('glcanvas'));
const box = /** @type {HTMLTextAreaElement} */ (document.getElementById('text-box'));

/** Whether the text has changed since the game was last told. */
let hasChanged = false;
/**
 * Each text that was finished, with the key that ended it, until the game has been told. A quick
 * typist can get through several fields in one slow frame.
 * @type {[string | null, string][]}
 */
let finished = [];

box.addEventListener('input', () => {
  hasChanged = true;
});

box.addEventListener('keydown', (event) => {
  const isComposing = event.isComposing || event.keyCode === INPUT_METHOD_CODE;
  if (!ENDING_KEYS.includes(event.key) || isComposing || event.repeat) return;
  event.preventDefault();
  const isBackward = event.key === 'Tab' && event.shiftKey;
  finished.push([takeChange(), isBackward ? 'Shift+Tab' : event.key]);

  // What is typed next is for the next field.
  if (event.key === 'Tab') box.select();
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

/** The text, if that has changed since it was last taken. */
function takeChange() {
  const text = hasChanged ? box.value : null;
  hasChanged = false;
  return text;
}

/** The game calls these by name. */
export const textBox = {
  /**
   * Fills the box, which stays hidden until it is given a place.
   * @param {string} text
   * @param {boolean} isOneLine
   * @param {boolean} isReadOnly
   * @param {boolean} keepsTyping It follows a Tab, and may have been typed into already.
   */
  openTextBox(text, isOneLine, isReadOnly, keepsTyping) {
    if (keepsTyping) {
      if (hasChanged) return;
      box.value = text;
      box.select();
      return;
    }

    box.value = text;
    box.readOnly = isReadOnly;
    box.wrap = isOneLine ? 'off' : 'soft';
    box.hidden = true;
    hasChanged = false;
    finished = [];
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

    return finished.shift() ?? [takeChange(), ''];
  },

  hideTextBox() {
    box.hidden = true;
    canvas.focus({ preventScroll: true });
  },
};
