#!/usr/bin/env bash
# The Unity package: the C# source, the sample, this machine's native library, and those found in dist/native/TRIPLE.
. "$(dirname "$0")/../lib/common.sh"
. "$ROOT/scripts/toolchains/c.sh"

# Each Rust target with its library, its folder, Unity's names for its platform and CPU, and the editor that loads it.
PLUGINS='
x86_64-unknown-linux-gnu libdreamduel.so    Linux/x86_64        Standalone Linux64      x86_64 Linux
x86_64-pc-windows-msvc   dreamduel.dll      Windows/x86_64      Standalone Win64        x86_64 Windows
x86_64-apple-darwin      libdreamduel.dylib macOS/x86_64        Standalone OSXUniversal x86_64 OSX
aarch64-apple-darwin     libdreamduel.dylib macOS/arm64         Standalone OSXUniversal ARM64  OSX
aarch64-linux-android    libdreamduel.so    Android/arm64-v8a   Android    Android      ARM64
armv7-linux-androideabi  libdreamduel.so    Android/armeabi-v7a Android    Android      ARMv7
x86_64-linux-android     libdreamduel.so    Android/x86_64      Android    Android      X86_64
aarch64-apple-ios        libdreamduel.a     iOS                 iPhone     iOS          AnyCPU'

# link_for_old_glibc FILE: a library needs the glibc that it was linked against, which may be newer than a player's
# or a build farm's. So the archive is linked again, against the oldest that Rust supports.
link_for_old_glibc() {
  need_old_glibc
  echo '{ global: dreamduel_*; local: *; };' >"$SCRATCH/exports"
  cc -shared -s -o "$1" --sysroot "$OLD_GLIBC" -B"$OLD_GLIBC/usr/lib64" -L"$OLD_GLIBC/usr/lib64" \
    -Wl,-soname,libdreamduel.so,--version-script,"$SCRATCH/exports",--gc-sections,--no-undefined,-z,relro,-z,now \
    -Wl,--undefined,dreamduel_version "$C_LIBRARY/libdreamduel.a" -lpthread -ldl -lm
}

# meta_head PATH: the GUID comes from the path in the package, so it is the same in every release.
meta_head() { printf 'fileFormatVersion: 2\nguid: %s\n' "$(printf 'dreamduel/%s' "$1" | md5sum | cut -c 1-32)"; }

# enabled_for GROUP PLATFORM SETTING...
enabled_for() {
  printf '  - first:\n      %s: %s\n    second:\n      enabled: 1\n      settings:\n' "$1" "$2"
  printf '        %s\n' "${@:3}"
}

# plugin_meta PATH GROUP PLATFORM CPU EDITOR
plugin_meta() {
  meta_head "$1"
  printf 'PluginImporter:\n  serializedVersion: 2\n  isPreloaded: 0\n  isOverridable: 0\n  platformData:\n'
  printf '  - first:\n      Any: \n    second:\n      enabled: 0\n      settings: {}\n'
  enabled_for "$2" "$3" "CPU: $4"
  [ -z "$5" ] || enabled_for Editor Editor "CPU: $4" 'DefaultValueInitialized: true' "OS: $5"
}

build_c_library
make_scratch
host=$(host_triple)
cp -r "$ROOT/bindings/unity/package" "$SCRATCH"
cd "$SCRATCH/package"
cp "$ROOT/LICENSE" LICENSE.md
mkdir -p Samples~/PlayBothGames "$DIST"
cp "$ROOT"/examples/unity/* Samples~/PlayBothGames

while read -r triple library folder group platform cpu editor; do
  [ "$triple" = "$host" ] || [ -f "$DIST/native/$triple/$library" ] || continue
  plugin=Plugins/$folder/$library
  mkdir -p "Plugins/$folder"
  if [ "$triple" != "$host" ]; then
    cp "$DIST/native/$triple/$library" "$plugin"
  elif [ "$editor" = Linux ]; then
    link_for_old_glibc "$plugin"
  else
    cp "$C_LIBRARY/$library" "$plugin"
  fi
  plugin_meta "$plugin" "$group" "$platform" "$cpu" "$editor" >"$plugin.meta"
  say "added $plugin"
done <<<"${PLUGINS#$'\n'}"
[ -d Plugins ] || fail "Unity does not run on $host, and dist/native holds no library"

# Unity ignores a file of an installed package that has no .meta. Those of the source are committed.
{ meta_head LICENSE.md && printf 'TextScriptImporter:\n  externalObjects: {}\n'; } >LICENSE.md.meta
find Plugins -type d | while read -r folder; do
  { meta_head "$folder" && printf 'folderAsset: yes\nDefaultImporter:\n  externalObjects: {}\n'; } >"$folder.meta"
done

tar -czf "$DIST/com.dreamduel.engine-$VERSION.tgz" -C "$SCRATCH" package
say "wrote dist/com.dreamduel.engine-$VERSION.tgz"
