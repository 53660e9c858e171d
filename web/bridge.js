// Calls between the page and the game. The other half is src/app/platform/web.rs.

/** The game refuses a larger replay too; this saves copying it in. */
const MAX_REPLAY_BYTES = 64 << 20;

export class Bridge {
  /** @type {any} What the game last replied. */
  #reply;
  #onPanic;

  /** @param {(message: string) => void} onPanic */
  constructor(onPanic) {
    this.#onPanic = onPanic;
  }

  /** The functions that the game imports from the module `pegnova`. */
  imports() {
    /** @type {(pointer: number, length: number) => string} */
    const text = (pointer, length) => new TextDecoder().decode(new Uint8Array(wasm_memory.buffer, pointer, length));
    /** @type {Record<string, (pointer: number, length: number) => unknown>} */
    const imports = {
      page_seconds: () => performance.now() / 1000,
      page_pixel_ratio: () => window.devicePixelRatio || 1,
      page_parameter: (pointer, length) => {
        const value = new URLSearchParams(location.search).get(text(pointer, length));
        if (value) send(new TextEncoder().encode(value));
        return Boolean(value);
      },
      page_reply: (pointer, length) => (this.#reply = JSON.parse(text(pointer, length))),
      page_panic: (pointer, length) => this.#onPanic(text(pointer, length)),
    };
    return imports;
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
    send(bytes.subarray(0, MAX_REPLAY_BYTES + 1));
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
