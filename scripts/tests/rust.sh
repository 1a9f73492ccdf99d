#!/usr/bin/env bash
. "$(dirname "$0")/../lib/common.sh"

cargo test --locked

say "from the git URL, outside the checkout"
make_scratch
# These builds share the workspace's dependencies. They see the last commit, not the working tree.
export CARGO_TARGET_DIR=$TARGET CARGO_PROFILE_DEV_DEBUG=false
cargo install -q --locked --debug --git "file://$ROOT" --root "$SCRATCH" dreamduel-cli
"$SCRATCH/bin/dreamduel" >"$SCRATCH/demo"
for game in Dreamcats 'Tarot Duel'; do grep -q "$game" "$SCRATCH/demo" || fail "the installed binary played no $game"; done

mkdir -p "$SCRATCH/consumer/src/bin"
cd "$SCRATCH/consumer"
printf '[package]\nname = "consumer"\nedition = "2024"\n' >Cargo.toml
cp "$ROOT/Cargo.lock" .
doc_sample docs/rust.md rust 1 >src/bin/game.rs
doc_sample docs/rust.md rust 2 >src/bin/search.rs
REPOSITORY_URL=file://$ROOT bash -c "$(doc_sample docs/rust.md sh) --quiet"
cargo run -q --bin game | grep 'winners: \[Seat'
cargo run -q --bin search | grep -E '^[0-9]{3} of 1000$'
echo "rust: 3 passed, 0 failed"
