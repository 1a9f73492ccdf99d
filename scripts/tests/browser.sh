#!/usr/bin/env bash
# Real Chromium against the production build of the browser table, with a real game server behind it.
. "$(dirname "$0")/../lib/common.sh"
. "$(dirname "$0")/../toolchains/node.sh"
. "$(dirname "$0")/../toolchains/chromium.sh"
. "$(dirname "$0")/../../examples/server/install.sh"
. "$(dirname "$0")/../../examples/web/install.sh"

need_chromium
need_server
need_web_modules
make_scratch
cd "$WEB"
node_modules/.bin/vite build --logLevel error

status=0
node --test --test-concurrency=2 --test-reporter=spec --test-reporter-destination=stdout \
  --test-reporter=tap --test-reporter-destination="$SCRATCH/tap" tests/*.test.mjs || status=$?
echo "browser: $(sed -n 's/^# pass //p' "$SCRATCH/tap") passed, $(sed -n 's/^# fail //p' "$SCRATCH/tap") failed"
exit "$status"
