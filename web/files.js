// Files and text going out of the game, and files coming into it. A file's bytes cross as base64.

/** The game refuses anything larger, so no more than this is read. */
export const MAX_FILE_BYTES = (64 << 20) + 1;

/** @type {[string, string][]} The name and bytes of each file that is waiting. */
export const arrived = [];

/** @param {File | undefined} file */
function receive(file) {
  if (!file) return;
  const reader = new FileReader();
  reader.onloadend = () => arrived.push([file.name, typeof reader.result === 'string' ? (reader.result.split(',')[1] ?? '') : '!']);
  reader.readAsDataURL(file.slice(0, MAX_FILE_BYTES));
}

// This goes before miniquad's own handler, which reads a file of any size.
window.addEventListener(
  'drop',
  (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
    receive(event.dataTransfer?.files[0]);
  },
  { capture: true },
);

export const files = {
  takeFile: () => arrived.shift(),

  /**
   * A frame from another origin is refused `navigator.clipboard`, but may still run the copy command after a gesture.
   * @param {string} text
   */
  copyText(text) {
    /** @param {ClipboardEvent} event */
    const supply = (event) => {
      event.clipboardData?.setData('text/plain', text);
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    window.addEventListener('copy', supply, { capture: true });
    const copied = document.execCommand('copy');
    window.removeEventListener('copy', supply, { capture: true });
    return copied;
  },

  pickFile() {
    const input = Object.assign(document.createElement('input'), { type: 'file' });
    input.onchange = () => receive(input.files?.[0]);
    input.click();
  },

  /** @type {(name: string, base64: string) => void} */
  download(name, base64) {
    const href = URL.createObjectURL(new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]));
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
};
