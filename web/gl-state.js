// Keeps from WebGL the calls that would change nothing. miniquad repeats most of its state for every draw, and with the
// game's few draws those repeats were over half of all that it asked of the browser.

/** Each sets one piece of state. */
const SETTERS = ['glActiveTexture', 'glBindFramebuffer', 'glFrontFace', 'glScissor', 'glUseProgram', 'glViewport'];
/** The functions of each group set the piece of state that their first argument names. */
const KEYED_SETTERS = [['glEnable', 'glDisable'], ['glEnableVertexAttribArray', 'glDisableVertexAttribArray'], ['glVertexAttribDivisor'], ['glUniform1i'], ['glBindBuffer'], ['glBindTexture']];
/** Each sets a uniform, of so many numbers an element. */
const UNIFORMS = { glUniform2fv: 2, glUniform4fv: 4 };
/** macroquad asks for these in every frame. The game paints every pixel, and never locks the pointer. */
const NEEDLESS = ['glClear', 'glClearColor', 'sapp_set_cursor_grab'];

/** @param {Record<string, (...values: number[]) => void>} imports miniquad's, which this changes. */
export function skipRepeats(imports) {
  for (const name of NEEDLESS) imports[name] = () => {};
  for (const name of SETTERS) {
    const set = imports[name];
    /** @type {number[]} */
    let last = [];
    imports[name] = (a, b, c, d) => {
      if (a === last[0] && b === last[1] && c === last[2] && d === last[3]) return;
      last = [a, b, c, d];
      set(a, b, c, d);
    };
  }
  for (const group of KEYED_SETTERS) {
    /** @type {number[]} */
    const last = [];
    group.forEach((name, member) => {
      const set = imports[name];
      imports[name] = (key, value = member) => {
        if (last[key] !== value) set(key, (last[key] = value));
      };
    });
  }
  // miniquad unbinds only to be tidy, and binds again before each use.
  for (const name of ['glBindBuffer', 'glBindTexture']) {
    const bind = imports[name];
    imports[name] = (target, id) => id !== 0 && bind(target, id);
  }
  for (const [name, size] of Object.entries(UNIFORMS)) imports[name] = skipSameUniform(imports[name], size);
}

/** @type {(set: (...values: number[]) => void, size: number) => (...values: number[]) => void} */
function skipSameUniform(set, size) {
  /** @type {Int32Array[]} The bits last sent to each location. */
  const sent = [];
  let memory = new Int32Array();
  return (location, count, pointer) => {
    // A view is emptied when the memory grows.
    if (memory.length === 0) memory = new Int32Array(wasm_memory.buffer);
    const start = pointer >>> 2;
    const last = sent[location];
    let same = last !== undefined;
    for (let index = 0; same && index < size * count; index++) same = last[index] === memory[start + index];
    if (same) return;
    sent[location] = memory.slice(start, start + size * count);
    set(location, count, pointer);
  };
}
