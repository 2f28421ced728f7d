name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal -c clippy -c rustfmt && rustup default 1.95
      - run: .ci/run

  binaries:
    needs: check
    if: github.event_name == 'push'
    strategy:
      matrix:
        os: [ubuntu-22.04, ubuntu-22.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal
      - run: cargo +1.95 build --profile dist --locked
      - uses: actions/upload-artifact@v4
        with:
          name: cowbull-${{ runner.os }}-${{ runner.arch }}
          path: |
            target/dist/cowbull
            target/dist/cowbull.exe
          if-no-files-found: error
