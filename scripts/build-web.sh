#!/usr/bin/env bash
# Builds the game with the given Cargo profile, and gathers the static site in dist/web/.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/toolchain.sh

bash scripts/wasm-cargo.sh build --locked --profile "$1"

# The loader has to match the locked miniquad, so it is copied from that crate.
miniquad=$(cargo metadata --locked --format-version 1 --filter-platform "$WASM_TARGET" |
  grep -oE '"manifest_path":"[^"]*/miniquad-[0-9][^"/]*/' | cut -d '"' -f 4)

rm -rf dist/web
mkdir -p dist/web
cp web/*.js web/*.css web/*.svg web/*.json web/index.html store/icon.png "${miniquad}js/gl.js" LICENSE-MIT LICENSE-APACHE assets/fonts/OFL.txt dist/web/
cp "${miniquad}LICENSE-MIT" dist/web/LICENSE-miniquad
cp assets/languages/OFL.txt dist/web/OFL-Noto.txt
for font in assets/languages/*.otf; do cp "$font" "dist/web/language-${font##*/}"; done
# The notes for translators are left out.
for po in assets/languages/*.po; do sed '/^#[.:~]/d' "$po" >"dist/web/language-${po##*/}"; done

wasm="$WASM_TARGET_DIR/$WASM_TARGET/$1/pegnova.wasm"
if [[ $1 == web ]]; then
  bash scripts/setup.sh npm binaryen
  node scripts/split-wasm.mjs "$wasm" dist/web
  # Each request before the title costs time, so the modules become one.
  (cd web && grep -lE '^(import|export) ' ./*.js) | (cd dist/web && xargs rm)
  npx esbuild web/main.js --bundle --format=esm --minify --log-level=warning --outfile=dist/web/main.js
else
  cp "$wasm" dist/web/
fi
node scripts/stamp-site.mjs dist/web
echo "Wrote dist/web/"
