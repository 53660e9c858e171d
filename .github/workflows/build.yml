name: Test and build

on:
  push:
  pull_request:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile default --target wasm32-unknown-unknown
      - run: bash .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: pegnova-web
          path: dist/pegnova-web.zip

  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-22.04, name: linux, binary: pegnova }
          - { os: windows-latest, name: windows, binary: pegnova.exe }
          - { os: macos-latest, name: mac, binary: pegnova }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: bash scripts/setup.sh desktop
        if: runner.os == 'Linux'
      - run: cargo build --release --locked
      - name: Check that replays end the same on this platform
        run: target/release/${{ matrix.binary }} verify tests/replays/*.replay
      - run: choco install zip
        if: runner.os == 'Windows'
      - run: bash scripts/package.sh ${{ matrix.name }} target/release/${{ matrix.binary }}
      - uses: actions/upload-artifact@v4
        with:
          name: pegnova-${{ matrix.name }}
          path: dist/pegnova-${{ matrix.name }}*.*
