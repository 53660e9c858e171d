#!/usr/bin/env bash
# Packs a built desktop game as the people on its system expect it, in dist/.
# Usage: package.sh linux|mac|windows PROGRAM [CONTENT]
set -euo pipefail
cd "$(dirname "$0")/.."

system=$1
program=$2
content=${3:-}
folder=dist/$system/pegnova

rm -rf "dist/$system"
mkdir -p "$folder"
cp README.md LICENSE-MIT LICENSE-APACHE assets/fonts/OFL.txt "$folder/"
cp assets/languages/OFL.txt "$folder/OFL-Noto.txt"

home=$folder
if [[ $system == mac ]]; then
  bundle=$folder/Pegnova.app/Contents
  home=$bundle/MacOS
  version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)

  mkdir -p "$home" "$bundle/Resources"
  cp store/icon.icns "$bundle/Resources/"
  sed "s/@VERSION@/$version/" store/Info.plist >"$bundle/Info.plist"
fi
cp "$program" "$home/"

if [[ -n $content ]]; then
  cp -RL "$content/." "$home/pegnova-content"
  find "$home/pegnova-content" -name '.?*' -prune -exec rm -rf {} +
elif [[ -d dist/web ]]; then
  # `pegnova export` and the Workshop make an author's game from this.
  cp -R dist/web "$home/pegnova-site"
fi

# Apple's processors run only what is signed. With no certificate, it is signed as nobody's.
if [[ $system == mac ]] && command -v codesign >/dev/null; then
  codesign --force --deep --sign - "$folder/Pegnova.app"
fi

cd "dist/$system"
if [[ $system == linux ]]; then
  tar -czf "../pegnova-linux-$(uname -m).tar.gz" pegnova
else
  rm -f "../pegnova-$system.zip"
  zip -q -9 -X -r "../pegnova-$system.zip" pegnova
fi
