#!/usr/bin/env bash
# The SwiftPM package. On Linux it holds this machine's library; on macOS, an XCFramework of those in dist/uniffi too.
. "$(dirname "$0")/../lib/common.sh"
. "$(dirname "$0")/../toolchains/swift.sh"

make_scratch
generate_bindings
build_release_library
build_swift_package "$SCRATCH/Dreamduel" "$TARGET/release"
platform=linux-${HOST_TRIPLE%%-*}
[[ $HOST_TRIPLE != *-apple-* ]] || platform=apple
mkdir -p "$DIST"
tar -czf "$DIST/dreamduel-swift-$VERSION-$platform.tar.gz" -C "$SCRATCH" Dreamduel
