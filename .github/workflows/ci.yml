name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
        with:
          # The public crates are compared with the released commit.
          fetch-depth: 0
      - run: rustup default 1.95 && rustup component add clippy rustfmt
      - if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
      - if: runner.os == 'Linux'
        run: .ci/run
      - if: runner.os != 'Linux'
        run: cargo test --locked && cargo xtask dist
      - uses: actions/upload-artifact@v4
        with:
          name: ttt-${{ matrix.os }}
          path: dist/
