#!/usr/bin/env bash
. "$(dirname "$0")/../lib/common.sh"
. "$(dirname "$0")/../lib/released.sh"

cargo fmt --all --check
cargo fmt --manifest-path fuzz/Cargo.toml --check
cargo clippy --locked --workspace --all-targets --features dreamduel-benches/training -- -D warnings
# A build script would compile libFuzzer, which a lint does not need.
CUSTOM_LIBFUZZER_PATH=$TARGET/libunused.a cargo clippy --locked --manifest-path fuzz/Cargo.toml --target-dir "$TARGET" -- -D warnings

RUSTDOCFLAGS='-D warnings' cargo doc --locked --no-deps -p dreamduel
need_command python3
make_scratch
python3 scripts/lib/api/list_rust.py "$TARGET/doc/dreamduel" | check_api api/rust.txt
