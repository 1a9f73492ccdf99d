# shellcheck shell=bash
# Python, for its package, the benchmarks and the linters.

# need_python_packages NAME PACKAGE...: a virtual environment in $CACHE/NAME, put first on PATH.
need_python_packages() {
  local prefix=$CACHE/$1
  shift
  if [ "$(cat "$prefix/.specs" 2>/dev/null)" != "$*" ]; then
    need_command python3
    python3 -c 'import ensurepip' 2>/dev/null || need_debian python3-venv
    say "installing $*"
    { python3 -m venv --clear "$prefix" && "$prefix/bin/python3" -m pip install -q --no-compile "$@"; } || fail "could not install $*"
    echo "$*" >"$prefix/.specs"
  fi
  PATH=$prefix/bin:$PATH
}
