import js from '@eslint/js';
import globals from 'globals';

// What miniquad's gl.js declares.
const loader = { importObject: 'readonly', animation_frame_timeout: 'writable', wasm_exports: 'writable', wasm_memory: 'writable' };

export default [
  { ignores: ['dist/', 'target/'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': ['error', { destructuring: 'all' }] } },
  { files: ['web/*.js'], languageOptions: { globals: { ...globals.browser, ...loader } } },
  // Scripts and tests run in Node, and hand functions to a page.
  { files: ['**/*.mjs'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ['scripts/bench/*.mjs'], languageOptions: { globals: { ...loader, gl: 'readonly', runFrames: 'readonly' } } },
];
