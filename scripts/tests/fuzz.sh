#!/usr/bin/env bash
. "$(dirname "$0")/../lib/common.sh"

# Unoptimised, since building would otherwise take far longer than the run.
FUZZ_FLAGS='--dev --sanitizer none' "$ROOT/scripts/fuzz" 3
