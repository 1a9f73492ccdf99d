#!/usr/bin/env bash
# Prints the median microseconds of a call from C#, on .NET and on Mono, with the packaged source and library.
. "$(dirname "$0")/../../scripts/lib/common.sh"
. "$(dirname "$0")/../../scripts/toolchains/dotnet.sh"

need_dotnet
need_mono
make_scratch
"$ROOT/scripts/package" unity >&2
tar -xzf "$DIST/com.dreamduel.engine-$VERSION.tgz" -C "$SCRATCH"
cp "$SCRATCH/package/Plugins/Linux/x86_64/libdreamduel.so" "$SCRATCH"
mapfile -t sources < <(find "$SCRATCH/package/Runtime" -name '*.cs')
configure_dotnet_program "$SCRATCH/CallCost.dll"
for platform in dotnet mono; do
  compile_csharp "$platform" -out:"$SCRATCH/CallCost.dll" "${sources[@]}" "$ROOT/benches/hosts/CallCost.cs"
  "$platform" "$SCRATCH/CallCost.dll" "$platform"
done
