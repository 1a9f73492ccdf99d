#!/usr/bin/env bash
. "$(dirname "$0")/../lib/common.sh"

cargo run --locked --quiet -p dreamduel-generator -- --check
