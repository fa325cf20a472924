name: CI

on:
  pull_request:
  push:
    branches: [main]
    tags: ['v*']

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

defaults:
  run:
    shell: bash

env:
  RUST: 1.95.0

jobs:
  linux:
    name: Test on Linux
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    container:
      image: rust:1.95.0-bookworm
      # bubblewrap needs namespaces, and the teardown tests need an init that reaps.
      options: --privileged --init
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: |
          git config --global --add safe.directory "$PWD"
          rustup component add clippy rustfmt
      - run: .ci/full

  others:
    name: Test on ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: macOS, runner: macos-15 }
          - { system: Windows, runner: windows-2025 }
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: |
          rustup toolchain install "$RUST" --profile minimal --component clippy
          rustup default "$RUST"
      # Of the end-to-end tests, `rust` runs those in tests/e2e/any_system.rs here.
      - run: cargo xtask test clippy rust old-dsh
      # The page needs `--person`, which Windows lacks.
      - if: runner.os != 'Windows'
        run: cargo xtask test ui

  dist:
    name: Build for ${{ matrix.platform }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          # This one also supplies the packages that are the same on every platform.
          - { platform: linux-x64, runner: ubuntu-24.04, files: '*' }
          - { platform: linux-arm64, runner: ubuntu-24.04-arm, files: '*-linux-*' }
          - { platform: darwin-arm64, runner: macos-15, files: '*-darwin-*' }
          - { platform: darwin-x64, runner: macos-15-intel, files: '*-darwin-*' }
          - platform: win32-x64
            runner: windows-2025
            files: '*-win32-*'
            # Otherwise users would need the Visual C++ runtime.
            rustflags: -Ctarget-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
      - if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: |
          rustup toolchain install "$RUST" --profile minimal
          rustup default "$RUST"
      - run: cargo xtask dist
        env:
          RUSTFLAGS: ${{ matrix.rustflags }}
      - run: target/release/termhost --version
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: target/dist/${{ matrix.files }}
          if-no-files-found: error

  release:
    name: Draft the release
    if: github.ref_type == 'tag'
    needs: [linux, others, dist]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Check that the tag is the packages' version
        run: ls "dsh-termhost-${GITHUB_REF_NAME#v}.tgz"
      - run: |
          sha256sum -- *termhost* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes ./*
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
