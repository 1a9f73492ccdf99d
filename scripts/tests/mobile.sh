#!/usr/bin/env bash
# Builds both static libraries for Android and iOS, and checks their architecture and symbols. Nothing is linked or run.
. "$(dirname "$0")/../lib/common.sh"
. "$(dirname "$0")/../toolchains/cross.sh"
. "$(dirname "$0")/../toolchains/uniffi.sh"

need_command llvm-nm llvm
need_command llvm-readobj llvm
make_scratch
generate_bindings
passed=0

# check TRIPLE FORMAT PACKAGE LIBRARY HEADER: the library must define every function that the header declares.
check() {
  local triple=$1 format=$2 library=$TARGET/cross/$1/debug/$4 formats missing
  # Only the static kind, since a shared one needs the platform's linker.
  CARGO_INCREMENTAL=0 cross_cargo "$triple" rustc --locked -p "$3" --crate-type staticlib

  formats=$(llvm-readobj --file-headers "$library" | sed -n 's/^Format: //p' | sort -u)
  [ "$formats" = "$format" ] || fail "$library holds $formats, not $format"

  grep -oE '\b(uniffi_|ffi_)?dreamduel_[a-z0-9_]+\(' "$5" | tr -d '(' | sort -u >"$SCRATCH/declared"
  llvm-nm --no-llvm-bc --extern-only --defined-only --quiet --format=just-symbols "$library" |
    sed 's/^_//' | sort -u >"$SCRATCH/defined"
  missing=$(comm -23 "$SCRATCH/declared" "$SCRATCH/defined")
  [ -z "$missing" ] || fail "$library lacks: $missing"
  echo "$triple: $4 is $format, with all $(wc -l <"$SCRATCH/declared") functions of its header"
  passed=$((passed + 1))
}

for platform in 'aarch64-linux-android:elf64-littleaarch64' 'aarch64-apple-ios:Mach-O arm64'; do
  check "${platform%:*}" "${platform#*:}" dreamduel-uniffi libdreamduel_uniffi.a "$BINDINGS/DreamduelFFI.h"
  check "${platform%:*}" "${platform#*:}" dreamduel-ffi libdreamduel.a ffi/include/dreamduel.h
done
echo "mobile: $passed passed, 0 failed"
