#!/bin/sh
# Any two headers can be included together, since all of them can, and in either order.
cd "$SOURCE_DIR/src" || exit 99

for order in '' -r; do
  # shellcheck disable=SC2086 # an empty order is no argument, and CC may have arguments
  find . -name '*.h' | sort $order | sed 's|^\./\(.*\)|#include "\1"|' |
    ${CC:-cc} -std=c11 -D_GNU_SOURCE -I"$SOURCE_DIR/src" -fsyntax-only -x c - || exit 1
done
