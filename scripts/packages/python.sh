#!/usr/bin/env bash
# One abi3 wheel, for this system and every CPython from 3.11.
. "$(dirname "$0")/../lib/common.sh"
. "$ROOT/scripts/toolchains/python.sh"

require cargo
need_python_packages python-build maturin
rm -f "$DIST"/dreamduel-*.whl
maturin build --release --manifest-path "$ROOT/bindings/python/Cargo.toml" --out "$DIST"
