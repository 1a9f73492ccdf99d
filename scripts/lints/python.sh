#!/usr/bin/env bash
. "$(dirname "$0")/../lib/common.sh"
. "$ROOT/scripts/lib/released.sh"
. "$ROOT/scripts/toolchains/python.sh"

need_python_packages python-lints ruff mypy numpy
read -ra files <<<"$(git ls-files '*.py' '*.pyi' | tr '\n' ' ')"
read -ra sources <<<"$(git ls-files '*.py' '*.pyi' ':!bindings/python/tests' | tr '\n' ' ')"
ruff format --no-cache --force-exclude --check "${files[@]}"
ruff check --no-cache "${files[@]}"
mypy --strict --ignore-missing-imports --cache-dir "$TARGET/mypy" "${sources[@]}"

make_scratch
python3 scripts/lib/api/list_python.py bindings/python/dreamduel >"$SCRATCH/api"
# Once a release has the listing, the lint `api` compares it with that one.
same_as_committed api/python.txt <"$SCRATCH/api"
