# NOT YET RUN: this has only been linted. Try it by hand first, which builds the packages and releases nothing.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: windows, runner: windows-latest }
          # An old system, as the program needs a C library no older than the one it was built with: here 2.35.
          - { system: linux, runner: ubuntu-latest, container: "ubuntu:22.04" }
          - { system: macos, runner: macos-latest }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    env:
      RUSTUP_TOOLCHAIN: "1.95"
      BULLION_SITE: ${{ vars.BULLION_SITE }}
      BULLION_SOURCE: ${{ github.server_url }}/${{ github.repository }}/tree/HEAD
    steps:
      - name: Install what a runner has and the container lacks
        if: matrix.container
        run: |
          apt-get update
          DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends ca-certificates curl git
          curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: scripts/package ${{ matrix.system }}
      - name: Check that the tag is the program's version
        if: github.ref_type == 'tag'
        run: test "$(target/release/bullion --version)" = "bullion ${GITHUB_REF_NAME#v}"
      - name: Check that the program replays a game as it was recorded
        run: target/release/bullion replay verify crates/engine/tests/samples/replay-v1.bullion
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: target/packages/*
          if-no-files-found: error

  draft:
    if: github.event_name == 'push'
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum -- bullion-* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes bullion-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
