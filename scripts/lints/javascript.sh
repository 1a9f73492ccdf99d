#!/usr/bin/env bash
. "$(dirname "$0")/../lib/common.sh"
. "$(dirname "$0")/../toolchains/node.sh"

need_node_tools
biome ci --error-on-warnings

# The package's source is checked against the bindings that are built from Rust.
need_npm_tarball
tsc --project wasm/package --noEmit --emitDeclarationOnly false
