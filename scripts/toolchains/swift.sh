# shellcheck shell=bash
# Swift 6, and the package that is built with it.
# shellcheck source=uniffi.sh
. "$ROOT/scripts/toolchains/uniffi.sh"

# Debian has Swift 6 from this release on, so a machine without Swift gets a chroot of it.
SWIFT_SUITE=trixie
SWIFT_ROOT=$CACHE/swift

need_swift() { have swift || exclusively swift install_missing_swift; }

install_missing_swift() {
  [ ! -d "$SWIFT_ROOT" ] || return 0
  have apt-get || fail "install Swift 6"
  need_debian debootstrap debian-archive-keyring
  local mirror partial=$SWIFT_ROOT.partial
  mirror=$(apt-get update --print-uris | sed -n "s|^'\(.*/debian\)/dists/.*|\1|p" | sed -n 1p)
  [ -n "$mirror" ] || fail "install Swift 6: apt has no Debian source from which to make a chroot for it"
  say "installing Swift in a chroot of Debian $SWIFT_SUITE"
  as_root rm -rf --one-file-system "$partial"
  # In a mount namespace, so that an interrupted run leaves nothing mounted.
  as_root unshare --mount debootstrap --variant=minbase "$SWIFT_SUITE" "$partial" "$mirror" >/dev/null ||
    fail "could not make a chroot for Swift"
  as_root chroot "$partial" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq -y --no-install-recommends -o Dpkg::Use-Pty=0 -o Dpkg::Options::=--force-unsafe-io \
    swiftlang swiftlang-dev libc6-dev libstdc++-14-dev g++ git >/dev/null || fail "could not install Swift"
  as_root mv "$partial" "$SWIFT_ROOT"
}

# with_swift COMMAND...: runs a Swift tool, or a program built by one. It can reach only what is in $SCRATCH.
with_swift() {
  if have swift; then
    "$@"
    return
  fi
  # shellcheck disable=SC2016 # The inner shell expands these.
  as_root unshare --mount sh -ec '
    root=$1 scratch=$2 user=$3
    shift 3
    mount -t proc proc "$root/proc"
    mount -t tmpfs tmpfs "$root/tmp"
    mkdir -p "$root$scratch"
    mount --bind "$scratch" "$root$scratch"
    exec chroot --userspec="$user" "$root" env -i HOME="$scratch" PATH=/usr/bin "$@"
  ' sh "$SWIFT_ROOT" "$SCRATCH" "$(id -u):$(id -g)" "$@"
}

# build_swift_package FOLDER FROM: lays out the package, around this machine's static library in FROM.
build_swift_package() {
  local package=$1 library=$2/libdreamduel_uniffi.a
  mkdir -p "$package/Native"
  cp -R "$ROOT/LICENSE" "$ROOT/bindings/swift/Package.swift" "$ROOT/bindings/swift/Sources" "$package/"
  cp "$BINDINGS/Dreamduel.swift" "$package/Sources/Dreamduel/"
  cp "$BINDINGS/DreamduelFFI.h" "$ROOT/bindings/swift/module.modulemap" "$package/Native/"
  if [[ $HOST_TRIPLE == *-apple-* ]]; then
    "$ROOT/bindings/swift/make-xcframework" "$package/DreamduelFFI.xcframework" "$package/Native" "$library"
    rm -r "$package/Native"
  else
    cp "$library" "$package/Native/"
  fi
}
