# Builds every package, those that need macOS, Windows or the Android NDK too. It publishes nothing:
# the packages are the run's `packages` and `swift-apple` artifacts.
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
  native:
    name: Libraries for ${{ matrix.name }}
    strategy:
      matrix:
        include:
          # An old glibc, so that the libraries load on old servers and build farms.
          - name: linux-x86_64
            runner: ubuntu-24.04
            container: almalinux:8
            targets: x86_64-unknown-linux-gnu
          - name: linux-aarch64
            runner: ubuntu-24.04-arm
            container: almalinux:8
            targets: aarch64-unknown-linux-gnu
          - name: android
            runner: ubuntu-24.04
            targets: aarch64-linux-android armv7-linux-androideabi x86_64-linux-android
          - name: apple
            runner: macos-15
            targets: aarch64-apple-darwin x86_64-apple-darwin aarch64-apple-ios aarch64-apple-ios-sim x86_64-apple-ios
          - name: windows
            runner: windows-2025
            targets: x86_64-pc-windows-msvc
            # So that players need no Visual C++ runtime.
            rustflags: -C target-feature=+crt-static
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    env:
      RUSTFLAGS: ${{ matrix.rustflags }}
    steps:
      - if: matrix.container
        run: dnf install -y gcc git
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@stable
        with:
          targets: ${{ matrix.targets }}
      - run: bindings/uniffi/build-native ${{ matrix.targets }}
      - uses: actions/upload-artifact@v4
        with:
          name: native-${{ matrix.name }}
          path: dist/
          if-no-files-found: error

  swift:
    name: Swift package with its XCFramework
    needs: native
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@stable
      - uses: actions/download-artifact@v4
        with:
          name: native-apple
          path: dist
      - run: scripts/package swift
      - name: Run the example on it
        run: |
          tar -xzf dist/dreamduel-swift-*.tar.gz -C dist
          swift run --package-path examples/swift
      - uses: actions/upload-artifact@v4
        with:
          name: swift-apple
          path: dist/*.tar.gz
          if-no-files-found: error

  packages:
    name: Every other package
    needs: native
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@stable
        with:
          targets: wasm32-unknown-unknown
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
      - uses: gradle/actions/setup-gradle@v4
        with:
          gradle-version: "8.13"
      - uses: actions/download-artifact@v4
        with:
          pattern: native-*
          merge-multiple: true
          path: dist
      - run: scripts/package
      - run: bindings/kotlin/build-with-gradle :android
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: |
            dist/
            !dist/uniffi/
          if-no-files-found: error
