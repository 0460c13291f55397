#!/bin/sh
# Compiles the program and the unit tests against the C headers of each of $SYSTEMS, which zig
# brings along. Called by `make systems`.
# Usage: compile.sh SOURCE_DIR FLAG...
set -eu
source=$1
shift
command -v zig >/dev/null || { echo "This needs zig 0.15 or later." >&2 && exit 1; }
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# The libraries' headers are this system's own, copied away from those of its C library.
printf '#include <%s.h>\n' curses term check vterm | ${CC:-cc} "$@" -M -x c - | tr ' ' '\n' |
  grep -E '/[a-z_]*(curses|unctrl|term|check)[a-z_]*\.h$' | grep -v termios |
  xargs -I{} cp {} "$scratch"

status=0
for system in $SYSTEMS; do
  echo "Compiling for $system"
  folders="src tests/unit tests/support tests/fuzz tests/harness/display.c"
  gettext=-UENABLE_NLS # only Linux is sure to have it in the C library
  case $system in *-linux-*) folders="src tests" gettext= ;; esac
  # shellcheck disable=SC2086 # one word a folder
  for file in $(cd "$source" && find $folders -name '*.c'); do
    zig cc -target "$system" "$@" $gettext -isystem "$scratch" -Werror -O0 -g0 -fno-sanitize=all \
      -fno-caret-diagnostics -c "$source/$file" -o "$scratch/object.o" || status=1
  done
done
exit $status
