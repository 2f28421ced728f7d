name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install 1.95 --profile minimal -c clippy -c rustfmt && rustup default 1.95
      - run: .ci/run

  draft:
    needs: check
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

  binaries:
    needs: draft
    strategy:
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      # Built against Debian 12's glibc, so that it runs on systems older than the runner.
      - if: runner.os == 'Linux'
        run: docker run --rm -v "$PWD":/source -w /source rust:1.95-bookworm cargo build --profile dist --locked
      - if: runner.os != 'Linux'
        run: rustup toolchain install 1.95 --profile minimal && cargo +1.95 build --profile dist --locked
      # An archive keeps the binary executable, and its notices beside it.
      - run: |
          name="cowbull-$GITHUB_REF_NAME-$RUNNER_OS-$RUNNER_ARCH"
          binary=target/dist/cowbull
          if [ "$RUNNER_OS" = Windows ]; then binary=$binary.exe; fi
          "$binary" --version
          mkdir "$name"
          cp "$binary" README.md LICENSE .env.example deploy/cowbull.service "$name"
          cat words/*/NOTICE > "$name/NOTICE"
          cp -R words "$name"
          tar czf "$name.tar.gz" "$name"
          gh release upload "$GITHUB_REF_NAME" "$name.tar.gz"
        env:
          GH_TOKEN: ${{ github.token }}

  publish:
    needs: binaries
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - run: gh release edit "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft=false
        env:
          GH_TOKEN: ${{ github.token }}
