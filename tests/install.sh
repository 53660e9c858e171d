#!/usr/bin/env bash
# `cargo install`, from a git URL and from the packaged crate, gives a binary that plays from any folder.
set -euo pipefail
cd "$(dirname "$0")/.."
repository=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

cargo package --locked --no-verify --allow-dirty
tar -xzf target/package/pegnova-*.crate -C "$scratch"

export CARGO_TARGET_DIR="$repository/target/install"
cargo install --locked --root "$scratch/from-git" --git "file://$repository"
cargo install --locked --root "$scratch/from-crate" --path "$scratch"/pegnova-*
rm -rf "$scratch"/pegnova-*

for source in from-git from-crate; do
  binary="$scratch/$source/bin/pegnova"
  (cd "$scratch" && "$binary" check && "$binary" verify "$repository"/tests/replays/*.replay >/dev/null)
  PEGNOVA=$binary node --test --test-reporter=spec tests/desktop/play.test.mjs
done
