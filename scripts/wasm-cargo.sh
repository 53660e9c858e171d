#!/usr/bin/env bash
# Runs a Cargo command for the web target: wasm-cargo.sh build --release
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/toolchain.sh

has_wasm_target || export PATH="$SPARE_TOOLCHAIN/bin:$PATH"
exec cargo "$1" --target "$WASM_TARGET" --target-dir "$WASM_TARGET_DIR" "${@:2}"
