#!/usr/bin/env bash
# Prints the median microseconds of a call from Swift, on a release build of the package.
. "$(dirname "$0")/../../scripts/lib/common.sh"
. "$(dirname "$0")/../../scripts/toolchains/swift.sh"

need_swift
make_scratch
generate_bindings
build_release_library
build_swift_package "$SCRATCH/dist/Dreamduel" "$TARGET/release"

# The example's manifest serves any program of one file.
program=$SCRATCH/examples/swift
mkdir -p "$program/Sources"
sed 's/\.macOS(\.v11)/.macOS(.v13)/' "$ROOT/examples/swift/Package.swift" >"$program/Package.swift"
cp "$ROOT/benches/hosts/CallCost.swift" "$program/Sources/main.swift"
with_swift swift run --configuration release --package-path "$program"
