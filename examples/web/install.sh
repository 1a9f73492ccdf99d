# shellcheck shell=bash
# Sourced after scripts/lib/common.sh and scripts/toolchains/node.sh, by whatever builds or runs the table.

WEB=$ROOT/examples/web

# need_web_modules: the locked dependencies and the packed dreamduel.
need_web_modules() {
  need_npm_tarball
  in_this_checkout web install_stale_web_modules
}

install_stale_web_modules() {
  local stamp=$WEB/node_modules/.fingerprint wanted
  wanted="$(fingerprint examples/web/package-lock.json) $(cksum <"$NPM_TARBALL")"
  [ "$(cat "$stamp" 2>/dev/null)" != "$wanted" ] || return 0
  say "installing the table's packages"
  # The tarball changes with every build, so it stays out of the lock file.
  (cd "$WEB" && rm -rf node_modules && npm install --no-save --ignore-scripts --prefer-offline "$NPM_TARBALL" >&2) ||
    fail "could not install the table's packages"
  echo "$wanted" >"$stamp"
}
