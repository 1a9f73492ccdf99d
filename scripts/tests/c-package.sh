#!/usr/bin/env bash
# The C package: its header and symbols, valgrind and the sanitizers, the recorded games, CMake and pkg-config.
# Seconds: 90
. "$(dirname "$0")/../lib/common.sh"
. "$(dirname "$0")/../lib/released.sh"
. "$ROOT/scripts/toolchains/c.sh"
. "$ROOT/scripts/toolchains/node.sh"

need_cbindgen
need_command valgrind
make_scratch

say "the header and the exported symbols"
cbindgen --quiet --config ffi/abi/cbindgen.toml ffi/abi/src/lib.rs | check_api ffi/include/dreamduel.h
install_c_package
cmp core/sets/reversed-moon.json "$PREFIX/share/dreamduel/sets/reversed-moon.json"
declared() { grep -v '^ *//' "$PREFIX/include/dreamduel.h" | grep -o 'dreamduel_[a-z_]*(' | tr -d '('; }
diff <(declared | sort) \
  <(nm --dynamic --defined-only --just-symbols "$PREFIX/lib/libdreamduel.so" | grep -v '^dreamduel_internal_' | sort) ||
  fail "the library does not export exactly what the header declares"

say "every call, under valgrind"
compile_against dreamduel cc -std=c99 -DEXPECTED_VERSION="\"$VERSION\"" ffi/tests/api.c -o "$SCRATCH/api"
# The built-in card set is read once and kept, so memory that is still reachable is no leak.
tally valgrind --quiet --leak-check=full --error-exitcode=1 --suppressions=ffi/tests/valgrind.supp "$SCRATCH/api"

say "recorded games, refusals and a save from npm, under ASan"
build_c_driver "${SANITIZERS[@]}"
conformance recorded "$SCRATCH/c-driver"
conformance refusals "$SCRATCH/c-driver"
need_npm_tarball
mkdir -p "$SCRATCH/node_modules/dreamduel"
tar -xzf "$DIST/dreamduel-$VERSION.tgz" --strip-components 1 -C "$SCRATCH/node_modules/dreamduel"
cp ffi/tests/npm-peer.cjs "$SCRATCH"
conformance exchange "$SCRATCH/npm-peer.cjs" "$SCRATCH/c-driver"

say "limits, under a cap on memory that leaves no room for ASan"
build_c_driver
conformance limits "$SCRATCH/c-driver"

say "the example, that of release 1.0, and the manual"
check_cmake_example c
unpack_first_release examples/c
check_cmake_project "$RELEASED/examples/c"
check_doc_samples c cc -std=c99

echo "c-package: $PASSED passed, 0 failed"
