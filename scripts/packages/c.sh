#!/usr/bin/env bash
# The C and C++ package: a prefix with the headers, both libraries, and files for CMake and pkg-config.
. "$(dirname "$0")/../lib/common.sh"
. "$ROOT/scripts/toolchains/c.sh"

build_c_library
make_scratch
name=$(c_package_name)
prefix=$SCRATCH/$name
major=${VERSION%%.*}
mkdir -p "$prefix"/lib/{cmake/dreamduel,pkgconfig} "$DIST"
cp -r "$ROOT/ffi/include" "$ROOT/LICENSE" "$prefix"

case $(host_triple) in
*-windows-msvc)
  shared=bin/dreamduel.dll static=dreamduel.lib system=(kernel32 ntdll userenv ws2_32 dbghelp)
  mkdir "$prefix/bin"
  cp "$C_LIBRARY/dreamduel.dll" "$prefix/$shared"
  cp "$C_LIBRARY/dreamduel.dll.lib" "$prefix/lib"
  ;;
*-apple-darwin)
  shared=lib/libdreamduel.$major.dylib static=libdreamduel.a system=(m)
  cp "$C_LIBRARY/libdreamduel.dylib" "$prefix/$shared"
  ln -s "${shared#lib/}" "$prefix/lib/libdreamduel.dylib"
  ;;
*)
  shared=lib/libdreamduel.so.$major static=libdreamduel.a system=(pthread dl m)
  cp "$C_LIBRARY/libdreamduel.so" "$prefix/$shared"
  ln -s "${shared#lib/}" "$prefix/lib/libdreamduel.so"
  ;;
esac
cp "$C_LIBRARY/$static" "$prefix/lib"

# fill FOLDER TEMPLATE...
fill() {
  local template libraries=${system[*]}
  for template in "${@:2}"; do
    sed -e "s|@VERSION@|$VERSION|; s|@MAJOR@|$major|; s|@SHARED@|$shared|; s|@STATIC@|$static|" \
      -e "s|@SYSTEM_LIBRARIES@|${libraries// /;}|; s|@SYSTEM_FLAGS@|${system[*]/#/-l}|" \
      "$template" >"$1/$(basename "$template")"
  done
}
fill "$prefix/lib/cmake/dreamduel" "$ROOT"/ffi/cmake/*
fill "$prefix/lib/pkgconfig" "$ROOT"/ffi/pkgconfig/*

tar -cf - -C "$SCRATCH" "$name" | gzip --fast >"$DIST/$name.tar.gz"
say "wrote dist/$name.tar.gz"
