#!/usr/bin/env bash
. "$(dirname "$0")/../lib/common.sh"
. "$(dirname "$0")/../toolchains/node.sh"
. "$ROOT/examples/web/install.sh"

need_web_modules
"$WEB/node_modules/.bin/tsc" --strict --project "$WEB"
