# shellcheck shell=bash
# Sourced after scripts/lib/common.sh and scripts/toolchains/node.sh, by whatever runs the server.

SERVER=$ROOT/examples/server

# need_server_modules: the locked dependencies and the packed dreamduel, without SQLite's native part.
need_server_modules() {
  need_npm_tarball
  in_this_checkout server server_step modules "$(fingerprint examples/server/package-lock.json)" \
    npm ci --ignore-scripts --prefer-offline
  # The tarball changes with every build, so it stays out of the lock file.
  in_this_checkout server server_step dreamduel "$(cksum <"$NPM_TARBALL")" \
    npm install --no-save --ignore-scripts --prefer-offline "$NPM_TARBALL"
}

# need_server: leaves $SERVER/build/src/main.js ready for node.
need_server() {
  need_server_modules
  # Where SQLite has to be compiled, optimising it takes minutes and gains little: a commit waits for the disk.
  in_this_checkout server server_step sqlite "$(node --version)" \
    env CFLAGS="${CFLAGS:--O0}" CXXFLAGS="${CXXFLAGS:--O0}" JOBS=max npm rebuild better-sqlite3
  in_this_checkout server "$SERVER/node_modules/.bin/tsc" --project "$SERVER" >&2 || fail "the server does not compile"
}

# server_step NAME FINGERPRINT COMMAND...: runs it in the server's folder, unless it has run with that fingerprint.
server_step() {
  local stamp=$SERVER/node_modules/.done-$1
  [ "$(cat "$stamp" 2>/dev/null)" != "$2" ] || return 0
  say "installing the server's $1"
  (cd "$SERVER" && "${@:3}" >&2) || fail "could not install the server's $1"
  echo "$2" >"$stamp"
}
