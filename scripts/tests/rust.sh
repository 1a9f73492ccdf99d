#!/usr/bin/env bash
. "$(dirname "$0")/../lib/common.sh"

cargo test --locked
