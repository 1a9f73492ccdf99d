#!/usr/bin/env bash
. "$(dirname "$0")/../lib/common.sh"

cargo fmt --all --check
cargo clippy --locked --workspace --all-targets -- -D warnings
RUSTDOCFLAGS='-D warnings' cargo doc --locked --no-deps -p dreamduel
