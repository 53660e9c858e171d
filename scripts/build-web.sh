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
wasm="$WASM_TARGET_DIR/$WASM_TARGET/$1/pegnova.wasm"
if [[ $1 == web ]]; then
  bash scripts/setup.sh npm binaryen
  node scripts/split-wasm.mjs "$wasm" dist/web
else
  cp "$wasm" dist/web/
fi
node scripts/stamp-site.mjs dist/web
echo "Wrote dist/web/"
