# shellcheck shell=bash
# Rust for targets other than this machine's.
# shellcheck disable=SC2153 # TARGET comes from common.sh.

# conda-forge's standard libraries work only with its compiler of exactly this version.
CROSS_RUST=1.93.1
CROSS_TARGETS=(wasm32-unknown-unknown aarch64-linux-android aarch64-apple-ios)

has_rust_target() { [ -d "$(rustc --print target-libdir --target "$1" 2>/dev/null)" ]; }

# cross_cargo TRIPLE SUBCOMMAND ARG...: cargo for that target. Output lands in $TARGET/cross/TRIPLE.
cross_cargo() {
  local triple=$1 subcommand=$2 path=$PATH
  shift 2
  if ! has_rust_target "$triple"; then
    if [ -f "$CACHE/rust-cross/.specs" ] || ! have rustup || ! timeout 20 rustup target add "$triple" >/dev/null 2>&1; then
      [[ " ${CROSS_TARGETS[*]} " == *" $triple "* ]] || fail "run: rustup target add $triple"
      local target specs=("rust=$CROSS_RUST")
      for target in "${CROSS_TARGETS[@]}"; do specs+=("rust-std-$target=$CROSS_RUST"); done
      need_conda rust-cross "${specs[@]}"
      path=$CACHE/rust-cross/bin:$PATH
    fi
  fi
  PATH=$path cargo "$subcommand" --target "$triple" --target-dir "$TARGET/cross" "$@"
}
