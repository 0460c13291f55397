#!/bin/sh
# On a system that has a package manager and little else, bootstrap names the command to run.
scratch=$(mktemp -d) || exit 99
trap 'rm -rf "$scratch"' EXIT
status=0

# expect USER_ID GOAL 'PROGRAM...' ADVICE [LANGUAGE]: the programs are all there is, and do nothing.
expect() {
  bin=$(mktemp -d "$scratch/bin.XXXXXX")
  for program in awk dirname; do
    ln -s "$(command -v $program)" "$bin"
  done
  for program in $3; do
    echo '#!/bin/sh' >"$bin/$program"
  done
  printf '#!/bin/sh\necho %s\n' "$1" >"$bin/id"
  find "$bin" -type f -exec chmod +x {} +
  said=$(LANGUAGE=${5:-en} CC=cc PATH=$bin /bin/sh "$SOURCE_DIR/bootstrap" "$2" 2>&1)
  if [ $? != 1 ] || ! echo "$said" | grep -qxF "bootstrap: please $4"; then
    echo "With $3, expected \"$4\" but got: $said"
    status=1
  fi
}

tools='make autoconf automake'
expect 1000 play "dnf sudo" "run: sudo dnf install gcc $tools pkgconf-pkg-config ncurses-devel"
expect 1000 check "pacman sudo cc $tools" "run: sudo pacman -S --needed pkgconf ncurses check libvterm"
expect 0 check "apk" "run: apk add gcc musl-dev $tools pkgconf ncurses-dev check-dev libvterm-dev"
expect 501 play "brew sudo" "run: xcode-select --install"
expect 501 play "brew sudo cc make" "run: brew install autoconf automake pkgconf ncurses"
expect 1000 play "pkg cc make" "run as root: pkg install autoconf automake pkgconf ncurses"
expect 1000 play "apt-get cc $tools" "run as root: apt-get install pkg-config libncurses-dev"
expect 1000 play "cc $tools" "install: pkg-config ncursesw"
exit $status
