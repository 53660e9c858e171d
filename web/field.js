// A real text field over the canvas. It can be copied from and pasted into where the clipboard API is blocked.

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById('glcanvas'));
const field = /** @type {HTMLTextAreaElement} */ (document.getElementById('field'));

let changed = false;
/** The key that ended the typing, until the game has been told. */
let ending = '';

field.addEventListener('input', () => (changed = true));
field.addEventListener('keydown', (event) => {
  if (!['Enter', 'Escape', 'Tab'].includes(event.key) || event.isComposing || event.repeat) return;
  event.preventDefault();
  ending = event.key;
});
// A key that went down on the canvas may come up here.
field.addEventListener('keyup', (event) => canvas.onkeyup?.(event));
field.addEventListener('click', () => field.readOnly && field.select());
// miniquad cancels any of these that reaches the window.
for (const name of ['copy', 'cut', 'paste']) field.addEventListener(name, (event) => event.stopPropagation());

export const textField = {
  /** @type {(text: string, oneLine: boolean, readOnly: boolean) => void} */
  openField(text, oneLine, readOnly) {
    Object.assign(field, { value: text, readOnly, wrap: oneLine ? 'off' : 'soft', hidden: true });
    [changed, ending] = [false, ''];
  },
  /**
   * Returns its text if that has changed, and the key that ended the typing, if one has.
   * @param {number[]} place In CSS pixels.
   */
  showField([left, top, width, height, fontSize]) {
    for (const [name, length] of Object.entries({ left, top, width, height, 'font-size': fontSize })) {
      field.style.setProperty(name, `${length}px`);
    }
    if (field.hidden) {
      field.hidden = false;
      field.focus({ preventScroll: true });
      field.select();
      field.scrollTop = 0;
    }
    const news = [changed ? field.value : null, ending];
    [changed, ending] = [false, ''];
    return news;
  },
  hideField() {
    field.hidden = true;
    canvas.focus({ preventScroll: true });
  },
};
