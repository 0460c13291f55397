#!/bin/sh
# Without curses, configure stops and names the package, before any compiler error.
scratch=$(mktemp -d) || exit 99
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit 99

# A copy, since configure refuses a source folder that is configured in place.
mkdir src hidden
cp -R "$SOURCE_DIR/configure" "$SOURCE_DIR/build-aux" .
cp "$SOURCE_DIR/src/main.c" src
chmod -R u+w .
echo '#error not installed' >hidden/curses.h

if ./configure CPPFLAGS=-Ihidden >log 2>&1; then
  echo "configure succeeded without curses"
  exit 1
fi
grep 'install libncurses-dev' log || { cat log; exit 1; }
