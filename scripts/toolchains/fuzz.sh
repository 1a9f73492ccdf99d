# shellcheck shell=bash
# cargo-fuzz, and the seeds that each target starts from.

need_cargo_fuzz() {
  PATH=$PATH:$CACHE/cargo-fuzz/bin
  need_command c++ g++
  have cargo-fuzz || CARGO_PROFILE_DEV_DEBUG=false cargo install -q --locked --debug --root "$CACHE/cargo-fuzz" cargo-fuzz
}

# seed_corpus TARGET FOLDER
seed_corpus() {
  mkdir -p "$2"
  case $1 in
    saves) cp "$ROOT"/fixtures/v1/*.{save,room} "$2" ;;
    json)
      cp "$ROOT"/fixtures/v1/*.replay "$2"
      cut -f 4 "$ROOT/fixtures/refusals.tsv" | grep '^[[{]' | cat - "$ROOT/fuzz/seeds.jsonl" | split -l 1 - "$2/seed-"
      ;;
  esac
  if [ -d "$ROOT/fuzz/regressions/$1" ]; then cp "$ROOT/fuzz/regressions/$1"/* "$2"; fi
}
