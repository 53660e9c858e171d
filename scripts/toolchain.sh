# Where the WebAssembly toolchain is. Sourced by the other scripts.

WASM_TARGET=wasm32-unknown-unknown
# A whole second toolchain, for machines where rustup cannot add the target to the usual one.
SPARE_VERSION=1.96.0
SPARE_TOOLCHAIN="${XDG_CACHE_HOME:-$HOME/.cache}/pegnova/rust-$SPARE_VERSION"
# Its own folder, so that the two toolchains never rebuild each other's work.
WASM_TARGET_DIR=target/wasm

has_wasm_target() {
  [[ -d $(rustc --print target-libdir --target "$WASM_TARGET") ]]
}
