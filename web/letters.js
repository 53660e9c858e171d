// Draws the letters that the game's font lacks, with the browser's own fonts.

/** A letter is measured at this size, and the result scaled. */
const MEASURING_SIZE = 100;

const sheet = document.createElement('canvas');

/** @param {number} size In pixels. */
function penOfSize(size) {
  const context = sheet.getContext('2d', { willReadFrequently: true });
  const pen = /** @type {CanvasRenderingContext2D} */ (context);
  pen.font = `600 ${size}px system-ui, sans-serif`;
  return pen;
}

/**
 * Chinese and Japanese draw some of the same letters differently.
 * @param {string} tag Of a language.
 */
export function useFontsFor(tag) {
  sheet.lang = tag;
}

/** The game calls these by name. */
export const letters = {
  /**
   * How far a letter moves the pen, at a size of 1.
   * @param {string} letter
   */
  measureLetter(letter) {
    return penOfSize(MEASURING_SIZE).measureText(letter).width / MEASURING_SIZE;
  },

  /**
   * How much of each pixel a letter covers, and where those pixels start from the pen.
   * @param {string} letter
   * @param {number} size In pixels.
   */
  drawLetter(letter, size) {
    const bounds = penOfSize(size).measureText(letter);
    const left = Math.floor(-bounds.actualBoundingBoxLeft) - 1;
    const top = Math.floor(-bounds.actualBoundingBoxAscent) - 1;
    const width = Math.ceil(bounds.actualBoundingBoxRight) + 1 - left;
    const height = Math.ceil(bounds.actualBoundingBoxDescent) + 1 - top;

    // Sizing the sheet clears it, and its font too.
    Object.assign(sheet, { width, height });
    const pen = penOfSize(size);
    pen.fillText(letter, -left, -top);

    const { data } = pen.getImageData(0, 0, width, height);
    const cover = Array.from(data.filter((_, index) => index % 4 === 3));
    return { left, top, width, cover };
  },
};
