// Calls between the page and the game. The other half is src/app/platform/web/bridge.rs.
import { arrived, files, MAX_FILE_BYTES } from './files.js';
import { hasAllCode } from './code.js';
import { hasGamepad, readGamepads, rumble } from './gamepad.js';
import { jobs } from './jobs.js';
import { letters, useFontsFor } from './letters.js';
import { projects } from './projects.js';
import { pixelRatio, setResolution, takeReset } from './screen.js';
import { Speaker } from './speaker.js';
import { storage } from './storage.js';
import { textBox } from './text-box.js';

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
// Reading `matches` makes the browser work out styles, and the game asks in every frame.
let reducesMotion = reducedMotion.matches;
reducedMotion.addEventListener('change', ({ matches }) => {
  reducesMotion = matches;
});

const announcer = /** @type {HTMLElement} */ (document.getElementById('announcer'));

export class Bridge {
  /** @type {any} What the game last replied. */
  #reply;
  #speaker = new Speaker();
  /**
   * What the game calls by name, with JSON both ways. Bytes cross as they are.
   * @type {Record<string, (...values: any[]) => unknown>}
   */
  #calls;

  /**
   * @param {(message: string) => void} panic
   * @param {Uint8Array} content The zip of an author's own game. Without one, it is empty.
   * @param {string[][]} layout What each key types, by its code.
   */
  constructor(panic, content, layout) {
    this.#calls = {
      ...storage,
      ...files,
      ...textBox,
      ...letters,
      ...jobs,
      ...projects,
      // It is handed over once, so that the page does not keep a copy.
      content() {
        const zip = content;
        content = new Uint8Array();
        return zip;
      },
      decodeText: (bytes, encoding) => new TextDecoder(encoding).decode(bytes),
      panic,
      reply: (value) => {
        this.#reply = value;
      },
      hasAllCode,
      linkWith,
      systemLanguages: () => navigator.languages,
      setLanguage: (tag) => {
        announcer.lang = tag;
        useFontsFor(tag);
      },
      parameter: (name) => new URLSearchParams(location.search).get(name) || null,
      isFullscreen: () => Boolean(document.fullscreenElement),
      hasFullscreen: () => Boolean(document.fullscreenEnabled),
      setFullscreen,
      setResolution,
      keyboardLayout: () => layout,
      gamepads: () => this.#readGamepads(),
      rumble,
      announce: (text) => {
        announcer.textContent = text;
      },
      openOwnTab: () => Boolean(window.open(location.href)),
    };
  }

  /**
   * The functions that the game imports from the module `pegnova`.
   * @returns {Record<string, (...values: number[]) => unknown>}
   */
  imports() {
    return {
      page_seconds: () => performance.now() / 1000,
      page_pixel_ratio: pixelRatio,
      page_was_reset: takeReset,
      page_reduces_motion: () => reducesMotion,
      page_has_file: () => arrived.length > 0,
      page_queued_seconds: () => this.#speaker.queuedSeconds(),
      page_music_gain: (gain) => this.#speaker.setMusicGain(gain),
      page_queue_music: (pointer, stereoFrames) => {
        this.#speaker.queueMusic(floatsAt(pointer, 2 * stereoFrames));
      },
      page_play: (soundId, pointer, count, gain, playbackRate, pan) => {
        this.#speaker.play(soundId, floatsAt(pointer, count), { gain, playbackRate, pan });
      },
      page_has_gamepad: hasGamepad,
      page_call: (pointer, length) => this.#answerCall(pointer, length),
    };
  }

  /** @returns {Status} */
  status() {
    wasm_exports.pegnova_status();
    return this.#reply;
  }

  /**
   * Returns the replay's `end` object. Throws if it cannot be read, or with a `tick` if it plays
   * differently.
   * @param {Uint8Array} bytes
   * @returns {object}
   */
  verify(bytes) {
    if (!ArrayBuffer.isView(bytes)) {
      throw new TypeError('verify takes the bytes of a replay, as a Uint8Array');
    }

    send(bytes.subarray(0, MAX_FILE_BYTES));
    wasm_exports.pegnova_verify();

    const { end, error, tick } = this.#reply;
    if (error) throw Object.assign(new Error(error), { tick });
    return end;
  }

  /** A press on a gamepad is no event, so this is where it wakes the speaker. */
  #readGamepads() {
    const pads = readGamepads();
    const isButtonHeld = pads.some((pad) => pad.pressed.length > 0);
    if (isButtonHeld && navigator.userActivation?.hasBeenActive) this.#speaker.wake();
    return pads;
  }

  /**
   * Reads a JSON list of a name and its arguments from the game's memory, and sends the result.
   * @param {number} pointer
   * @param {number} length
   */
  #answerCall(pointer, length) {
    const request = new TextDecoder().decode(bytesAt(pointer, length));
    const [name, ...values] = JSON.parse(request, copyBytes);
    const result = this.#call(name, values);

    if (result.Ok instanceof Uint8Array) send(result.Ok);
    else send(new TextEncoder().encode(JSON.stringify(result)));
  }

  /**
   * Gives the result in the shape of Rust's `Result`.
   * @param {string} name
   * @param {unknown[]} values
   */
  #call(name, values) {
    try {
      return { Ok: this.#calls[name](...values) ?? null };
    } catch (error) {
      return { Err: error instanceof Error ? error.message : String(error) };
    }
  }
}

/**
 * Turns the place of some bytes in the game's memory into a copy of them.
 * @param {string} _key
 * @param {any} value
 */
function copyBytes(_key, value) {
  return value?.byteAddress ? bytesAt(value.byteAddress, value.byteCount).slice() : value;
}

/** @param {boolean} isOn */
function setFullscreen(isOn) {
  const change = isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen();
  // The browser may refuse, and then the page stays as it is.
  change.catch(() => {});
}

/**
 * Puts bytes in the game's inbox.
 * @param {Uint8Array} bytes
 */
function send(bytes) {
  // Making room can move the memory, so the view is made after.
  const pointer = wasm_exports.pegnova_inbox(bytes.length);
  bytesAt(pointer, bytes.length).set(bytes);
}

/**
 * A view of the game's memory, good until that next grows.
 * @param {number} pointer
 * @param {number} count
 */
function bytesAt(pointer, count) {
  return new Uint8Array(wasm_memory.buffer, pointer, count);
}

/**
 * A view of the game's memory, good until that next grows.
 * @param {number} pointer
 * @param {number} count
 */
function floatsAt(pointer, count) {
  return new Float32Array(wasm_memory.buffer, pointer, count);
}

/**
 * This page's address with one parameter, and no other. In a frame, the address is the host's to keep.
 * @param {string} name
 * @param {string} value
 * @returns {string | null}
 */
function linkWith(name, value) {
  if (window.top !== window) return null;

  const link = new URL(location.pathname, location.origin);
  link.searchParams.set(name, value);
  return link.href;
}
