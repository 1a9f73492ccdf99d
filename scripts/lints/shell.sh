#!/usr/bin/env bash
. "$(dirname "$0")/../lib/common.sh"

need_command shellcheck
git grep -lzE '^(#!/usr/bin/env bash|# shellcheck shell=bash)$' | xargs -0 shellcheck --external-sources --source-path=SCRIPTDIR
