// Works the Workshop's forms and menus with real input, as an author does.

/** @typedef {import('./browser.mjs').Player} Player */

const MOST_SCROLLS = 40;
const WHEEL_NOTCH = 120;

export class Author {
  /** @param {Player} player */
  constructor(player) {
    this.player = player;
  }

  /**
   * Scrolls the form to the widget whose pointer ends so, and returns its label.
   * @param {string} ending
   * @returns {Promise<string>}
   */
  async row(ending) {
    const { player } = this;
    for (let scrolls = 0; scrolls < MOST_SCROLLS; scrolls++) {
      const { buttons } = await player.until((status) => status.scene === 'editor');
      const found = buttons.find((button) => button.label.endsWith(ending));
      if (found) return found.label;

      // It goes to the top first, and then down.
      await player.point(await player.button('Search'), 0.05, 3);
      await player.page.mouse.wheel(0, WHEEL_NOTCH * (scrolls === 0 ? -99 : 3));
      await player.frames(2);
    }
    throw new Error(`the form has no ${ending}`);
  }

  /** @param {string} ending */
  async press(ending) {
    await this.player.choose(await this.row(ending));
  }

  /**
   * @param {string} ending
   * @param {string} text
   */
  async type(ending, text) {
    await this.player.fill(await this.row(ending), text);
  }

  /**
   * Takes an option from a menu.
   * @param {string} ending
   * @param {string} option
   */
  async pick(ending, option) {
    await this.press(ending);
    await this.take(option, 'More…');
  }

  /**
   * Chooses something, turning pages until it shows.
   * @param {string} label
   * @param {string} [turner] The button that turns a page.
   */
  async take(label, turner = 'Next') {
    const { player } = this;
    for (let pages = 0; pages < MOST_SCROLLS; pages++) {
      const { buttons } = await player.status();
      if (buttons.some((button) => button.label === label)) break;
      await player.choose(turner);
    }
    await player.choose(label);
  }

  /**
   * What a widget shows.
   * @param {string} ending
   */
  async read(ending) {
    const { hint } = await this.player.button(await this.row(ending));
    return hint;
  }

  /**
   * Moves a stage's playhead.
   * @param {number} seconds
   */
  async scrubTo(seconds) {
    const ruler = await this.player.button('Timeline');
    await this.player.point(ruler, seconds / Number(ruler.hint), 0.5);
    await this.player.click();
  }

  /**
   * Drags a widget by so many CSS pixels.
   * @param {string} ending
   * @param {number} right
   * @param {number} down
   */
  async drag(ending, right, down) {
    const { player } = this;
    const handle = await player.button(await this.row(ending));
    await player.point(handle, 0.5, 0.5);
    await player.page.mouse.down();
    await player.frames(2);
    await player.point({ ...handle, x: handle.x + right, y: handle.y + down }, 0.5, 0.5);
    await player.frames(2);
    await player.page.mouse.up();
    await player.frames(2);
  }
}
