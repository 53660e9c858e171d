// Files and text going out of the game, and files coming into it. 

/** One byte over 64 MiB. The game refuses a file this large, so no more of one is read. */
export const MAX_FILE_BYTES = (64 << 20) + 1;
/** No more than this many are taken from one drop. */
const MOST_FILES = 100;

/** How long the browser has to start saving a download, before its bytes are freed. */
const DOWNLOAD_LIFETIME_MS = 60_000;

/** @type {[string, Uint8Array | undefined][]} The name and bytes of each file that is waiting. */
export const arrived = [];

/** @param {FileList | null | undefined} list */
async function receive(list) {
  for (const file of Array.from(list ?? []).slice(0, MOST_FILES)) {
    try {
      const bytes = await file.slice(0, MAX_FILE_BYTES).arrayBuffer();
      arrived.push([file.name, new Uint8Array(bytes)]);
    } catch {
      arrived.push([file.name, undefined]);
    }
  }
}

/** @param {DragEvent} event */
function receiveDrop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
  receive(event.dataTransfer?.files);
}

// This goes before miniquad's own handler, which reads a file of any size.
window.addEventListener('drop', receiveDrop, { capture: true });

// This is kept, because WebKit may free an input that nothing holds while its dialog is open.
const picker = document.createElement('input');
picker.type = 'file';
picker.multiple = true;
picker.onchange = () => receive(picker.files);

/** The game calls these by name. */
export const files = {
  /** The name of the next file that is waiting, and whether it could be read. */
  nextFile() {
    const [name, bytes] = arrived[0];
    return [name, bytes !== undefined];
  },

  takeFile() {
    return arrived.shift()?.[1] ?? new Uint8Array();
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
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  download(name, bytes) {
    const url = URL.createObjectURL(new Blob([bytes]));

    const link = document.createElement('a');
    link.href = url;
    link.download = name;
    link.click();

    setTimeout(() => URL.revokeObjectURL(url), DOWNLOAD_LIFETIME_MS);
  },
};
