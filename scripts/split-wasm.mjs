// Makes the linked game small, and splits it in two: what the title needs, and the rest.
// web/code.js puts them together again.
// Usage: node scripts/split-wasm.mjs LINKED.wasm FOLDER

import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/**
 * A function with one of these in its name goes in the rest, and so does any that only they call.
 * A wrong guess costs time and nothing else: the page then waits for the rest.
 */
const LATER = [
  'rapier',
  'parry',
  'nalgebra',
  'sim::pegs',
  'sim::shooter',
  'sim::voyage',
  'sim::weapons',
  'pegnova::bot',
  'pegnova::replay',
  'bulletml',
  'share_code',
  'content::archive',
  'content::document::Document',
  'content::board::_',
  'content::stage',
  'content::voyage',
  'content::enemy',
  'content::pattern',
  'content::rules',
  'content::powerup',
  'content::pack::_',
  'schemars',
  'workshop',
  'scenes::briefing',
  'scenes::logbook',
  'scenes::play',
  'scenes::select',
  'scenes::voyage',
];

/** What the compiler uses. Without reference types, the two files share one table. */
const FEATURES = [
  '--enable-simd',
  '--enable-sign-ext',
  '--enable-mutable-globals',
  '--enable-bulk-memory',
  '--enable-multivalue',
  '--enable-nontrapping-float-to-int',
];

/** These give most of what -Oz does, in a tenth of the time. */
const PASSES = [
  '--duplicate-function-elimination',
  '--simplify-locals',
  '--coalesce-locals',
  '--reorder-locals',
  '--vacuum',
];

/** npm's Binaryen is the newer, but it has no `wasm-split`. */
const WASM_OPT = 'node_modules/.bin/wasm-opt';

const [linked, site] = process.argv.slice(2);
const scratch = mkdtempSync(join(tmpdir(), 'pegnova-'));
const named = join(scratch, 'named.wasm');
const bare = join(scratch, 'bare.wasm');
const list = join(scratch, 'kept.txt');

/**
 * @param {string} tool One of Binaryen's.
 * @param {...string} args
 */
function run(tool, ...args) {
  return execFileSync(tool, [...FEATURES, ...args], { encoding: 'utf8', maxBuffer: 1 << 30 });
}

/**
 * Each function that the game defines, in order, with those that it calls and whether it can be
 * called from outside or through a pointer.
 * @param {string} graph As `--print-call-graph` writes it.
 */
function readFunctions(graph) {
  /** @type {Map<string, { callees: string[], isEntry: boolean }>} */
  const functions = new Map();

  for (const line of graph.split('\n')) {
    const [, name, rest] = line.match(/^ {2}"(.*?)" (.*)$/) ?? [];
    if (!name) continue;

    if (rest.includes('fillcolor="white"')) functions.set(name, { callees: [], isEntry: false });

    const caller = functions.get(name);
    const [, callee] = rest.match(/^-> "(.*)"/) ?? [];
    if (caller && callee) caller.callees.push(callee);
    else if (caller && /gray|rounded/.test(rest)) caller.isEntry = true;
  }
  return functions;
}

/** @param {string} mangled The parts of its path have a length before them, or two dots. */
function isLater(mangled) {
  // The compiler merges like copies of these, and the one that is left may name any type.
  if (/^_ZN(4core|5alloc|9hashbrown|\d+_\$LT\$(core|alloc|hashbrown))/.test(mangled)) return false;

  const path = mangled.replace(/\d+|\.\./g, '::');
  return LATER.some((part) => path.includes(part));
}

/** @param {ReturnType<typeof readFunctions>} functions */
function neededByTitle(functions) {
  const entries = [...functions].filter(([name, { isEntry }]) => isEntry && !isLater(name));
  const needed = new Set(entries.map(([name]) => name));

  // The loop also visits what it adds.
  for (const name of needed) {
    for (const callee of functions.get(name)?.callees ?? []) {
      if (!isLater(callee)) needed.add(callee);
    }
  }
  return needed;
}

// Sorting puts like functions side by side, where gzip finds their repeats.
const sorting = ['-g', '--reorder-functions-by-name'];
const graph = run(WASM_OPT, linked, ...sorting, '--print-call-graph', '-o', named);
const functions = readFunctions(graph);
const needed = neededByTitle(functions);

// Once its name is gone, a function goes by its place.
run(WASM_OPT, named, '--strip-debug', '-o', bare);
const places = [...functions.keys()].flatMap((name, place) => (needed.has(name) ? [place] : []));
writeFileSync(list, places.join('\n'));

const hash = createHash('sha256').update(readFileSync(bare)).update(places.join());
const rest = `rest-${hash.digest('hex').slice(0, 12)}`;
const halves = ['pegnova.wasm', `${rest}.wasm`].map((name) => join(site, name));
const naming = ['--export-prefix=_', `--placeholder-namespace=${rest}`];
run('wasm-split', bare, `--keep-funcs=@${list}`, ...naming, '-o1', halves[0], '-o2', halves[1]);

// Like functions are merged only now, since the one that is left has any of their names.
for (const half of halves) run(WASM_OPT, half, ...PASSES, '-o', half);
rmSync(scratch, { recursive: true });
