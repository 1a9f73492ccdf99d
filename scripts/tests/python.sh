#!/usr/bin/env bash
# The wheel, and an install of the last commit from its git URL, both outside the checkout.
# Seconds: 240
. "$(dirname "$0")/../lib/common.sh"
. "$ROOT/scripts/toolchains/python.sh"

"$BASH" "$ROOT/scripts/packages/python.sh"
need_python_packages python-tests pytest mypy pettingzoo open-spiel
make_scratch
cp "$ROOT"/bindings/python/tests/*.py "$SCRATCH"
cd "$SCRATCH"
install() { pip install --quiet --disable-pip-version-check --no-deps --target "$@"; }

say "the wheel"
install wheel "$DIST"/dreamduel-"$VERSION"-cp311-abi3-*.whl
export PYTHONPATH=$SCRATCH/wheel
pytest --quiet test_*.py
python3 "$ROOT/examples/python/play.py" | grep "^tarot_duel {'winners'"

say "its types, and the manual's samples"
doc_sample bindings/python/README.md python >readme.py
for sample in python:1 python:2 learning:1 learning:2 learning:3; do
  doc_sample "docs/${sample%:*}.md" python "${sample#*:}" >"sample_${sample/:/_}.py"
done
for sample in readme.py sample_*.py; do python3 "$sample" | tail -n 1 | grep .; done
mypy --strict --ignore-missing-imports typed.py readme.py sample_python_*.py
printf 'dreamduel._native.%s\n' __all__ GameState.__deepcopy__ >allowed
python3 -m mypy.stubtest --allowlist allowed dreamduel._native

say "from a git URL"
# Without the optimiser, and beside the workspace's other builds, to save time.
CARGO_TARGET_DIR=$TARGET MATURIN_PEP517_ARGS='--profile dev' install source "git+file://$ROOT#subdirectory=bindings/python"
PYTHONPATH=$SCRATCH/source pytest --quiet test_recorded.py
