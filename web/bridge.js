// Calls between the page and the game. The other half is src/app/platform/web/bridge.rs.
import { textField } from './field.js';
import { arrived, files, MAX_FILE_BYTES } from './files.js';
import { readGamepads } from './gamepad.js';
import { Speaker } from './speaker.js';
import { storage } from './storage.js';

export class Bridge {
  /** @type {any} What the game last replied. */
  #reply;
  #speaker = new Speaker();
  /** @type {Record<string, (...values: any[]) => unknown>} What the game calls by name, with JSON both ways. */
  #calls;

  /**
   * @param {(message: string) => void} panic
   * @param {string[][]} content The name and base64 of each file that an author has added.
   */
  constructor(panic, content) {
    this.#calls = {
      ...storage,
      ...files,
      ...textField,
      content: () => content.splice(0),
      panic,
      reply: (value) => void (this.#reply = value),
      parameter: (name) => new URLSearchParams(location.search).get(name) || null,
      isFullscreen: () => Boolean(document.fullscreenElement),
      setFullscreen: (on) => void (on ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => {}),
    };
  }

  /** The functions that the game imports from the module `pegnova`. */
  imports() {
    /** @type {(pointer: number, count: number) => Float32Array} */
    const floats = (pointer, count) => new Float32Array(wasm_memory.buffer, pointer, count);
    /** @type {Record<string, (...values: number[]) => unknown>} */
    const imports = {
      page_seconds: () => performance.now() / 1000,
      page_pixel_ratio: () => window.devicePixelRatio || 1,
      page_has_file: () => arrived.length > 0,
      page_queued_seconds: () => this.#speaker.queuedSeconds(),
      page_music_gain: (gain) => this.#speaker.setMusicGain(gain),
      page_queue_music: (pointer, frames) => this.#speaker.queueMusic(floats(pointer, 2 * frames)),
      page_play: (number, pointer, count, gain, playbackRate, pan) => this.#speaker.play(number, floats(pointer, count), { gain, playbackRate, pan }),
      page_gamepad: (pointer) => {
        const values = readGamepads();
        if (values) floats(pointer, 5).set(values);
        if (values?.[0] && navigator.userActivation?.hasBeenActive) this.#speaker.wake();
        return Boolean(values);
      },
      page_call: (pointer, length) => {
        const [name, ...values] = JSON.parse(new TextDecoder().decode(new Uint8Array(wasm_memory.buffer, pointer, length)));
        send(new TextEncoder().encode(JSON.stringify(this.#call(name, values))));
      },
    };
    return imports;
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

  /** @returns {Status} */
  status() {
    wasm_exports.pegnova_status();
    return this.#reply;
  }

  /**
   * Returns the replay's `end` object. Throws if it cannot be read, or with a `tick` if it plays differently.
   * @param {Uint8Array} bytes
   * @returns {object}
   */
  verify(bytes) {
    if (!ArrayBuffer.isView(bytes)) throw new TypeError('verify takes the bytes of a replay, as a Uint8Array');
    send(bytes.subarray(0, MAX_FILE_BYTES));
    wasm_exports.pegnova_verify();
    const { end, error, tick } = this.#reply;
    if (error) throw Object.assign(new Error(error), { tick });
    return end;
  }
}

/** @param {Uint8Array} bytes */
function send(bytes) {
  // Making room can move the memory, so the buffer is looked up after.
  const pointer = wasm_exports.pegnova_inbox(bytes.length);
  new Uint8Array(wasm_memory.buffer, pointer, bytes.length).set(bytes);
}
