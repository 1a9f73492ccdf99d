# shellcheck shell=bash
# What has been released, read from the repository's history, where no blessing can reach it.

# Release 1.0, whose examples must always build and run.
FIRST_RELEASE=9ab14ae
# The release whose API today's must contain. Move it to each new release.
LATEST_RELEASE=9ab14ae

# unpack_release COMMIT FOLDER PATH...: puts those paths, as they were then, in that folder.
unpack_release() {
  require git
  git -C "$ROOT" cat-file -e "$1^{commit}" 2>/dev/null || fail "this clone lacks the release $1. Get it with: git fetch --unshallow"
  mkdir -p "$2"
  git -C "$ROOT" archive "$1" "${@:3}" | tar -xf - -C "$2"
}

# unpack_first_release PATH...: sets RELEASED to a folder in $SCRATCH that has those paths of release 1.0.
unpack_first_release() {
  RELEASED=$SCRATCH/first-release
  unpack_release "$FIRST_RELEASE" "$RELEASED" "$@"
}

# Sets FIRST_RELEASE_TREE to the whole of release 1.0, which is kept with what has been built in it, for the benchmarks.
need_first_release_tree() {
  FIRST_RELEASE_TREE=$CACHE/release-$FIRST_RELEASE
  [ -f "$FIRST_RELEASE_TREE/wasm/Cargo.toml" ] || unpack_release "$FIRST_RELEASE" "$FIRST_RELEASE_TREE"
}

# only_adds_to_release FILE TODAY: TODAY has all that the released FILE offered, and demands nothing more.
only_adds_to_release() {
  need_command python3
  unpack_release "$LATEST_RELEASE" "$SCRATCH/latest-release" "$1"
  python3 -B "$ROOT/scripts/lib/api/check.py" "$1" "$SCRATCH/latest-release/$1" "$2" ||
    fail "$1 would break programs written against the last release, which DREAMDUEL_BLESS cannot accept"
}

# check_api FILE: standard input only adds to the released FILE, and is the committed one, or is blessed as that.
check_api() {
  cat >"$SCRATCH/api-today"
  only_adds_to_release "$1" "$SCRATCH/api-today"
  same_as_committed "$1" <"$SCRATCH/api-today"
}

# write_released_signatures FILE.mts: a module that compiles if each function of the installed npm package can stand in
# for the released one. The released declarations use today's types, which api/check.py lets grow.
write_released_signatures() {
  local released types
  unpack_release "$LATEST_RELEASE" "$SCRATCH/latest-release" api/npm.txt
  released=$(cat "$SCRATCH/latest-release/api/npm.txt")
  types=$(sed -nE 's/^export (type|interface) ([A-Za-z0-9]+).*/\2,/p' <<<"$released")
  {
    echo "export type { $types } from 'dreamduel/slim';"
    echo "import type { $types } from 'dreamduel';"
    echo 'import * as whole from "dreamduel"; import * as slim from "dreamduel/slim";'
    # The compiler cannot compare two generic functions over these unions, so the released ones are for one game.
    echo 'type Game = "tarot_duel";'
    # `refusal` is shared between the package's files, but no entry exports it.
    awk '/^[a-z\/]/ { keep = /^export declare (function|class) / && !/function refusal\(/ } keep' <<<"$released" |
      sed 's/<Game extends GameKind>//' | tee "$SCRATCH/signatures"
    sed -nE 's/^export declare [a-z]+ ([A-Za-z0-9]+).*/\1/p' "$SCRATCH/signatures" |
      awk '{ print "slim." $0 " satisfies typeof " $0 ";" } $0 != "init" { print "whole." $0 " satisfies typeof " $0 ";" }'
  } >"$1"
}

# type_check_released_example NAME: examples/NAME of release 1.0, against the packages that today's has installed.
type_check_released_example() {
  local example errors
  unpack_first_release examples/{server,web}
  example=$RELEASED/examples/$1
  ln -s "$ROOT/examples/$1/node_modules" "$example/node_modules"
  errors=$("$example/node_modules/.bin/tsc" --project "$example" --noEmit --pretty false) && return
  # A table with a row for each name of an enum is a switch with no default, which docs/compatibility.md warns against.
  if grep -vE "^ |error TS27(39|40|41): .* type 'Record<|error TS7053" <<<"$errors"; then
    fail "the $1 example of release 1.0 no longer compiles"
  fi
}
