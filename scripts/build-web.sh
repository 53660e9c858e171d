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
  # Sorting puts like functions side by side, where gzip finds their repeats. A full -Oz takes ten times as long.
  bash scripts/setup.sh npm
  npx wasm-opt "$wasm" -o dist/web/pegnova.wasm --duplicate-function-elimination --simplify-locals --coalesce-locals \
    --reorder-locals --vacuum --reorder-functions-by-name --strip-debug
else
  cp "$wasm" dist/web/
fi
node scripts/stamp-site.mjs dist/web
echo "Wrote dist/web/"
