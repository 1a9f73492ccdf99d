#!/usr/bin/env bash
# The layout of C and C++. Their tests, and those of C#, compile with every warning as an error.
. "$(dirname "$0")/../lib/common.sh"

need_command clang-format
git ls-files -z 'ffi/*.'{c,h,cpp,hpp} examples/{c/'*.c',cpp/'*.cpp'} 'bindings/unity/*.cpp' ':!ffi/include/dreamduel.h' |
  xargs -0 clang-format --style=file:ffi/.clang-format --dry-run --Werror
