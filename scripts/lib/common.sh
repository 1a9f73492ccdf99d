# shellcheck shell=bash
# Shared by every script: paths, messages and the two package installers.

set -euo pipefail

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
CACHE=${DREAMDUEL_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/dreamduel}
TARGET=${CARGO_TARGET_DIR:-$ROOT/target}
DIST=$ROOT/dist
VERSION=$(sed -n 's/^version = "\(.*\)"$/\1/p' "$ROOT/Cargo.toml" | head -n 1)
export ROOT CACHE TARGET DIST VERSION

say() { printf '\n== %s\n' "$*" >&2; }

fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

have() { command -v "$1" >/dev/null 2>&1; }

as_root() {
  if [ "$(id -u)" -eq 0 ]; then
    "$@"
  elif have sudo; then
    sudo "$@"
  else
    fail "root is needed to run: $*"
  fi
}

# exclusively NAME COMMAND...: parts may run side by side, but an installer must not run twice at once.
exclusively() {
  local name=$1
  shift
  mkdir -p "$CACHE/locks"
  if have flock; then
    (flock 9 && "$@" 9>&-) 9>"$CACHE/locks/$name"
  else
    "$@"
  fi
}

# need_debian PACKAGE...: installs those that are missing.
need_debian() {
  have dpkg-query || fail "install these with your package manager: $*"
  exclusively apt install_missing_debian "$@"
}

install_missing_debian() {
  local package missing=()
  for package in "$@"; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  say "installing ${missing[*]}"
  # An unreachable third-party source fails the update without harming the others.
  as_root apt-get update -qq >&2 || true
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${missing[@]}" >/dev/null ||
    fail "could not install ${missing[*]}"
}

# need_command COMMAND [PACKAGE]: uses the machine's own copy, or installs Debian's.
need_command() { have "$1" || need_debian "${2:-$1}"; }

# need_conda NAME SPEC...: a conda-forge environment in $CACHE/NAME.
need_conda() { exclusively conda install_missing_conda "$@"; }

install_missing_conda() {
  local prefix=$CACHE/$1
  shift
  [ "$(cat "$prefix/.specs" 2>/dev/null)" != "$*" ] || return 0
  have micromamba || fail "install micromamba, or put these on PATH yourself: $*"
  say "installing $*"
  rm -rf "$prefix"
  micromamba create -q -y -r "$CACHE/mamba" -p "$prefix" --override-channels -c conda-forge "$@" >&2 ||
    fail "could not install $*"
  echo "$*" >"$prefix/.specs"
}

# make_scratch: sets SCRATCH to a folder outside the checkout that goes when the script ends.
make_scratch() {
  SCRATCH=$(mktemp -d)
  trap 'rm -rf "$SCRATCH"' EXIT
}

# doc_sample FILE LANGUAGE [N]: prints the Nth (or first) fenced block of that language, so that tests can run it.
doc_sample() {
  awk -v fence='```'"$2" -v wanted="${3:-1}" '
    inside && $0 == "```" { exit }
    inside { print }
    $0 == fence && ++seen == wanted { inside = 1 }
    END { exit !inside }' "$ROOT/$1" || fail "$1 has no $2 sample number ${3:-1}"
}

# same_as_committed FILE: compares standard input with a committed file, or rewrites it if DREAMDUEL_BLESS is set.
same_as_committed() {
  if [ -n "${DREAMDUEL_BLESS:-}" ]; then
    cat >"$ROOT/$1"
  else
    diff -u "$ROOT/$1" - || fail "$1 is out of date; if the change is meant, run this again with DREAMDUEL_BLESS=1"
  fi
}

# side_by_side COMMAND OTHER: runs two commands at once, and fails if either does. OTHER's output comes at the end.
side_by_side() {
  local log other status=0
  log=$(mktemp)
  "$2" >"$log" 2>&1 &
  other=$!
  "$1" &
  # Background jobs ignore Ctrl-C, so it is passed on.
  trap 'trap - INT; kill 0' INT
  wait $! || status=1
  wait "$other" || status=1
  cat "$log"
  rm "$log"
  return "$status"
}

# run_each FOLDER [NAME...]: runs those scripts of scripts/FOLDER, or all of them, and says which failed.
run_each() {
  local folder=$ROOT/scripts/$1 name started failed=() known=()
  shift
  for name in "$folder"/*.sh; do known+=("$(basename "$name" .sh)"); done
  [ $# -gt 0 ] || set -- "${known[@]}"
  for name in "$@"; do
    [ -f "$folder/$name.sh" ] || fail "unknown part \"$name\"; the parts are: ${known[*]}"
  done
  for name in "$@"; do
    say "$name"
    started=$SECONDS
    (cd "$ROOT" && bash "$folder/$name.sh") || failed+=("$name")
    say "$name took $((SECONDS - started)) s"
  done
  [ ${#failed[@]} -eq 0 ] || fail "failed: ${failed[*]}"
}
