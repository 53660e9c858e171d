// Keeps from WebGL the calls that would change nothing. miniquad repeats most of its state for
// every draw, and with the game's few draws those repeats are over half of all that it asks.

/** @typedef {(...values: number[]) => void} GlFunction */

/** Each sets one piece of state. */
const SETTERS = [
  'glActiveTexture',
  'glBindFramebuffer',
  'glFrontFace',
  'glScissor',
  'glUseProgram',
  'glViewport',
];

/** The functions of each group set the piece of state that their first argument names. */
const KEYED_SETTERS = [
  ['glEnable', 'glDisable'],
  ['glEnableVertexAttribArray', 'glDisableVertexAttribArray'],
  ['glVertexAttribDivisor'],
  ['glUniform1i'],
  ['glBindBuffer'],
  ['glBindTexture'],
];

/** miniquad unbinds with these only to be tidy, and binds again before each use. */
const BINDERS = ['glBindBuffer', 'glBindTexture'];

/** Each sets a uniform, of so many numbers an element. */
const UNIFORM_SETTERS = { glUniform1fv: 1, glUniform2fv: 2, glUniform4fv: 4 };

/** macroquad calls these in every frame. The game paints every pixel, and locks no pointer. */
const NEEDLESS = ['glClear', 'glClearColor', 'sapp_set_cursor_grab'];

/** @type {unknown[][]} Every list that remembers what WebGL was last told. */
const memories = [];

/** @returns {any[]} */
function newMemory() {
  /** @type {any[]} */
  const memory = [];
  memories.push(memory);
  return memory;
}

/** A context that has been restored knows nothing of what the lost one was told. */
export function forgetGlState() {
  for (const memory of memories) memory.length = 0;
}

/** @param {Record<string, GlFunction>} imports miniquad's, which this changes. */
export function skipRepeats(imports) {
  for (const name of NEEDLESS) {
    imports[name] = () => {};
  }

  for (const name of SETTERS) {
    imports[name] = skipSameArguments(imports[name]);
  }

  for (const group of KEYED_SETTERS) {
    /** @type {number[]} */
    const valueByKey = newMemory();
    for (const [placeInGroup, name] of group.entries()) {
      imports[name] = skipSameValue(imports[name], valueByKey, placeInGroup);
    }
  }

  for (const name of BINDERS) {
    imports[name] = skipUnbinding(imports[name]);
  }

  for (const [name, elementSize] of Object.entries(UNIFORM_SETTERS)) {
    imports[name] = skipSameUniform(imports[name], elementSize);
  }
}

/**
 * @param {GlFunction} set It takes up to four arguments.
 * @returns {GlFunction}
 */
function skipSameArguments(set) {
  /** @type {number[]} */
  const last = newMemory();

  return (a, b, c, d) => {
    if (a === last[0] && b === last[1] && c === last[2] && d === last[3]) return;
    last.splice(0, 4, a, b, c, d);
    set(a, b, c, d);
  };
}

/**
 * @param {GlFunction} set
 * @param {number[]} valueByKey The state, which the functions of a group share.
 * @param {number} impliedValue What a function that takes only a key, like `glEnable`, sets it to.
 * @returns {GlFunction}
 */
function skipSameValue(set, valueByKey, impliedValue) {
  return (key, value = impliedValue) => {
    if (valueByKey[key] === value) return;
    valueByKey[key] = value;
    set(key, value);
  };
}

/**
 * @param {GlFunction} bind
 * @returns {GlFunction}
 */
function skipUnbinding(bind) {
  return (target, id) => {
    if (id !== 0) bind(target, id);
  };
}

/**
 * @param {GlFunction} set
 * @param {number} elementSize How many numbers each element has.
 * @returns {GlFunction}
 */
function skipSameUniform(set, elementSize) {
  /** @type {Int32Array[]} The bits last sent to each location. */
  const sent = newMemory();
  let memory = new Int32Array();

  return (location, count, pointer) => {
    // A view is emptied when the memory grows.
    if (memory.length === 0) memory = new Int32Array(wasm_memory.buffer);

    // A pointer counts bytes, and the view has four to a number.
    const start = pointer >>> 2;
    const length = elementSize * count;
    const last = sent[location];
    if (last && matchesMemory(last, memory, start, length)) return;

    sent[location] = memory.slice(start, start + length);
    set(location, count, pointer);
  };
}

/**
 * Compares in place, because this runs for every draw.
 * @param {Int32Array} numbers
 * @param {Int32Array} memory
 * @param {number} start
 * @param {number} length
 */
function matchesMemory(numbers, memory, start, length) {
  for (let index = 0; index < length; index++) {
    if (numbers[index] !== memory[start + index]) return false;
  }
  return true;
}
