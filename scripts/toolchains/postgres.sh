# shellcheck shell=bash
# A PostgreSQL of the script's own. Source it after node.sh.

# need_postgres: sets POSTGRES_BIN to the machine's own programs, or installs Debian's.
need_postgres() {
  find_postgres || { need_debian postgresql && find_postgres; } || fail "PostgreSQL's initdb was not found"
}

find_postgres() {
  local initdb
  # Debian keeps the server's programs off PATH.
  initdb=$(command -v initdb || compgen -G '/usr/lib/postgresql/*/bin/initdb' | sort -V | tail -n 1) || return 1
  POSTGRES_BIN=$(dirname "$initdb")
}

# start_scratch_postgres: starts a new cluster on a free loopback port, and exports SCRATCH_POSTGRES_URL.
# It takes the script's EXIT trap, to stop the cluster and remove its files.
start_scratch_postgres() {
  need_postgres
  local password port
  POSTGRES_HOME=$(mktemp -d)
  trap stop_scratch_postgres EXIT
  password=$(node -p 'crypto.randomUUID()')
  echo "$password" >"$POSTGRES_HOME/password"
  [ "$(id -u)" -ne 0 ] || chown -R nobody "$POSTGRES_HOME"
  postgres_program initdb --pgdata=data --username=dreamduel --pwfile=password --auth=scram-sha-256 \
    --encoding=UTF8 --no-locale --no-sync >/dev/null || fail "could not make a PostgreSQL cluster"
  # Another program can take the port before PostgreSQL does.
  for _ in 1 2 3; do
    port=$(node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => { console.log("%s", s.address().port); s.close(); })')
    if postgres_program pg_ctl start --pgdata=data --log=log --silent --timeout=120 \
      --options="-c listen_addresses=127.0.0.1 -c port=$port -c unix_socket_directories=''"; then
      export SCRATCH_POSTGRES_URL=postgres://dreamduel:$password@127.0.0.1:$port/postgres
      return
    fi
  done
  fail "PostgreSQL did not start: $(cat "$POSTGRES_HOME/log")"
}

stop_scratch_postgres() {
  [ ! -f "$POSTGRES_HOME/data/postmaster.pid" ] || postgres_program pg_ctl stop --pgdata=data --mode=immediate --silent
  rm -rf "$POSTGRES_HOME"
}

# PostgreSQL refuses to run as root.
postgres_program() {
  local as=()
  [ "$(id -u)" -ne 0 ] || as=(runuser -u nobody --)
  (cd "$POSTGRES_HOME" && "${as[@]}" "$POSTGRES_BIN/$1" "${@:2}")
}
