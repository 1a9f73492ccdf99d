#!/usr/bin/env bash
# Prints the median microseconds of a call from Kotlin, on the release jar.
. "$(dirname "$0")/../../scripts/lib/common.sh"
. "$(dirname "$0")/../../scripts/toolchains/kotlin.sh"

need_kotlin
make_scratch
"$ROOT/scripts/package" kotlin >&2
jar=$DIST/dreamduel-$VERSION.jar
compile_kotlin -cp "$jar" -d "$SCRATCH" "$ROOT/benches/hosts/CallCost.kt"
run_java "$SCRATCH:$jar" CallCostKt
