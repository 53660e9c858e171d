// Files and text going out of the game, and files coming into it. A file's bytes cross as base64.

/** One byte over 64 MiB. The game refuses a file this large, so no more of one is read. */
export const MAX_FILE_BYTES = (64 << 20) + 1;
/** Stands for a file that could not be read. It is not base64, so the game refuses it. */
const UNREADABLE = '!';
/** How long the browser has to start saving a download, before its bytes are freed. */
const DOWNLOAD_LIFETIME_MS = 60_000;

/** @type {[string, string][]} The name and bytes of each file that is waiting. */
export const arrived = [];

/** @param {FileReader} reader One that has finished reading a data URL. */
function base64From(reader) {
  if (typeof reader.result !== 'string') return UNREADABLE;

  // The URL of an empty file may have no comma.
  const [, base64 = ''] = reader.result.split(',');
  return base64;
}

/** @param {File | undefined} file */
function receive(file) {
  if (!file) return;

  const reader = new FileReader();
  reader.onloadend = () => arrived.push([file.name, base64From(reader)]);
  reader.readAsDataURL(file.slice(0, MAX_FILE_BYTES));
}

/** @param {DragEvent} event */
function receiveDrop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
  receive(event.dataTransfer?.files[0]);
}

// This goes before miniquad's own handler, which reads a file of any size.
window.addEventListener('drop', receiveDrop, { capture: true });

// This is kept, because WebKit may free an input that nothing holds while its dialog is open.
const picker = document.createElement('input');
picker.type = 'file';
picker.onchange = () => receive(picker.files?.[0]);

/** The game calls these by name. */
export const files = {
  takeFile() {
    return arrived.shift();
  },

  /**
   * Returns whether the text was copied. A frame from another origin is refused
   * `navigator.clipboard`, but may still run the copy command after a gesture.
   * @param {string} text
   */
  copyText(text) {
    /** @param {ClipboardEvent} event */
    function supplyText(event) {
      event.clipboardData?.setData('text/plain', text);
      event.preventDefault();
      event.stopImmediatePropagation();
    }

    window.addEventListener('copy', supplyText, { capture: true });
    const wasCopied = document.execCommand('copy');
    window.removeEventListener('copy', supplyText, { capture: true });
    return wasCopied;
  },

  pickFile() {
    // Otherwise the same file, picked again, would be no change.
    picker.value = '';
    picker.click();
  },

  /**
   * @param {string} name
   * @param {string} base64
   */
  download(name, base64) {
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const url = URL.createObjectURL(new Blob([bytes]));

    const link = document.createElement('a');
    link.href = url;
    link.download = name;
    link.click();

    setTimeout(() => URL.revokeObjectURL(url), DOWNLOAD_LIFETIME_MS);
  },
};
