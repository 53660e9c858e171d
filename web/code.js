// The game's code comes in two files: pegnova.wasm, which is enough for the title, and the rest,
// which follows. scripts/split-wasm.mjs makes them. The first imports a stand-in for each function
// of the second, from a module that is named after that file, so two builds are never mixed.
import { compile } from './download.js';

/** @type {{ path: string, first?: WebAssembly.Exports } | undefined} What has yet to arrive. */
let awaited;

export function hasAllCode() {
  return !awaited;
}

/**
 * Starts the first file. A quick build has no second.
 * @param {WebAssembly.Module} module
 * @param {WebAssembly.Imports} imports
 * @param {(error: unknown) => void} onFailure For when the rest is needed and cannot be had.
 */
export async function instantiate(module, imports, onFailure) {
  /** @type {Record<string, any>} */
  const all = { ...imports };

  for (const { module: from, name: slot } of WebAssembly.Module.imports(module)) {
    const [stem] = from.match(/^rest-\w+/) ?? [];
    if (!stem) continue;

    awaited ??= { path: `${stem}.wasm` };
    all[from] ??= {};
    all[from][slot] = (/** @type {unknown[]} */ ...values) => {
      addRestAtOnce(onFailure);
      return tableOf(instance).get(Number(slot))(...values);
    };
  }

  const instance = await WebAssembly.instantiate(module, all);
  if (awaited) awaited.first = instance.exports;
  return instance;
}

/** Fetches the rest while the game runs. */
export async function addRest() {
  if (!awaited) return;

  const module = await compile(awaited.path, fetch(awaited.path));
  if (awaited) link(module);
}

/**
 * For a player who is quicker than the download. The game is in mid-call, so this cannot yield.
 * @param {(error: unknown) => void} onFailure
 */
function addRestAtOnce(onFailure) {
  if (!awaited) return;

  try {
    const request = new XMLHttpRequest();
    request.open('GET', awaited.path, false);
    // A request that blocks gives only text. In this encoding, each letter's low byte is a byte.
    request.overrideMimeType('text/plain; charset=x-user-defined');
    request.send();
    if (request.status !== 200) {
      throw new Error(`${awaited.path}: the server answered ${request.status}`);
    }

    const bytes = Uint8Array.from(request.responseText, (letter) => letter.charCodeAt(0));
    link(new WebAssembly.Module(bytes));
  } catch (error) {
    onFailure(error);
    throw error;
  }
}

/**
 * As it starts, the rest puts its functions in the places of their stand-ins.
 * @param {WebAssembly.Module} rest
 */
function link(rest) {
  new WebAssembly.Instance(rest, { primary: awaited?.first ?? {} });
  awaited = undefined;
}

/** @param {WebAssembly.Instance} instance */
function tableOf(instance) {
  const table = Object.values(instance.exports).find((it) => it instanceof WebAssembly.Table);
  return /** @type {WebAssembly.Table} */ (table);
}
