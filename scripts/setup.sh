#!/usr/bin/env bash
# Installs whatever the named needs lack. Without the rights to, prints the one command to run.
# Needs: desktop wasm lint node npm binaryen zip browser firefox webkit display windows mac wine bulletml languages
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/toolchain.sh

fail() {
  printf '\n%s\n\n    %s\n\n' "$1" "$2" >&2
  exit 1
}
has() { command -v "$1" >/dev/null; }
wants() { [[ " $needs " == *" $1 "* ]]; }
has_package() { dpkg-query -W -f '${Status}' "$1" 2>/dev/null | grep -q 'ok installed'; }

needs="$*"
has cargo || fail "Rust 1.95 or later is needed. Install it with:" "curl --proto '=https' -sSf https://sh.rustup.rs | sh"

missing=()
has cc || missing+=(build-essential)
if wants node || wants npm; then has node && has npm || missing+=(nodejs npm); fi
if wants binaryen; then has wasm-split || missing+=(binaryen); fi
if wants zip; then has zip && has unzip || missing+=(zip unzip); fi
if wants browser; then
  has_package fonts-dejavu-core || ! has dpkg-query || missing+=(fonts-dejavu-core)
  has unzip || missing+=(unzip)
  [[ -n ${CHROMIUM:-} ]] || has chromium || has google-chrome || has chromium-browser || missing+=(chromium)
fi
if wants firefox; then has firefox-esr || has firefox || missing+=(firefox-esr); fi
if wants webkit; then has WebKitWebDriver || missing+=(webkit2gtk-driver); fi
if wants windows; then has x86_64-w64-mingw32-gcc || missing+=(gcc-mingw-w64-x86-64); fi
if wants bulletml; then has_package rrootage-data || missing+=(rrootage-data); fi
if wants languages; then
  has msgmerge || missing+=(gettext)
  has hb-subset || missing+=(libharfbuzz-bin)
  has_package fonts-noto-cjk || missing+=(fonts-noto-cjk)
fi
if wants wine; then has wine || missing+=(wine wine64); fi
if wants display && [[ $(uname) == Linux ]]; then
  has Xvfb || missing+=(xvfb)
  has setxkbmap || missing+=(x11-xkb-utils)
  has xdotool || missing+=(xdotool)
fi
if wants desktop && has dpkg-query; then
  for package in libgl1 libgl1-mesa-dri libx11-6 libxi6 libxkbcommon0 libasound2-dev libudev-dev pkg-config; do
    has_package "$package" || missing+=("$package")
  done
fi

if ((${#missing[@]})); then
  install="apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends ${missing[*]}"
  if ! has apt-get; then
    fail "Install these with your system's package manager (the names are Debian's), and try again:" "${missing[*]}"
  elif ((EUID == 0)); then
    sh -c "$install"
  elif sudo -n true 2>/dev/null; then
    sudo sh -c "$install"
  else
    fail "Some system packages are missing. Run this, and try again:" "sudo sh -c '$install'"
  fi
fi

if wants lint && ! { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1; then
  rustup component add rustfmt clippy || fail "rustfmt and clippy are missing. Run:" "rustup component add rustfmt clippy"
fi

if wants wasm && ! has_wasm_target && [[ ! -x $SPARE_TOOLCHAIN/bin/cargo ]]; then
  # Where conda-forge is there to fall back on, do not wait long for rustup.
  limit=()
  if has micromamba && has timeout; then limit=(timeout 45); fi
  if ! ${limit[@]+"${limit[@]}"} rustup target add "$WASM_TARGET"; then
    has micromamba || fail "Rust's WebAssembly target is missing. Run:" "rustup target add $WASM_TARGET"
    echo "rustup could not add $WASM_TARGET; installing Rust $SPARE_VERSION from conda-forge in $SPARE_TOOLCHAIN" >&2
    micromamba create -q -y -p "$SPARE_TOOLCHAIN" -c conda-forge "rust=$SPARE_VERSION" "rust-std-$WASM_TARGET=$SPARE_VERSION"
  fi
fi

if wants windows; then rustup target add x86_64-pc-windows-gnu; fi
if wants mac; then rustup target add aarch64-apple-darwin; fi

if wants npm && [[ ! node_modules/.package-lock.json -nt package-lock.json ]]; then
  npm ci --no-audit --no-fund
fi
