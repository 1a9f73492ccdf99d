#!/usr/bin/env bash
. "$(dirname "$0")/../lib/common.sh"

cargo fmt --all --check
cargo fmt --manifest-path fuzz/Cargo.toml --check
cargo clippy --locked --workspace --all-targets -- -D warnings
# A build script would compile libFuzzer, which a lint does not need.
CUSTOM_LIBFUZZER_PATH=$TARGET/libunused.a cargo clippy --locked --manifest-path fuzz/Cargo.toml --target-dir "$TARGET" -- -D warnings

RUSTDOCFLAGS='-D warnings' cargo doc --locked --no-deps -p dreamduel
need_command python3
python3 scripts/lib/rust_api.py "$TARGET/doc/dreamduel" | same_as_committed api/rust.txt
