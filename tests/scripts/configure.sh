#!/bin/sh
# configure names what is missing before any compiler error, and finds a libintl beside msgfmt.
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

# The compiler looks in hidden after gettext/include, and before its own folders.
mv hidden/curses.h hidden/libintl.h
mkdir -p gettext/bin gettext/include gettext/lib
echo '#!/bin/sh' >gettext/bin/msgfmt
chmod +x gettext/bin/msgfmt
echo '@MSGFMT@ @DEFS@' >Makefile.in
configure() {
  PATH=$PWD/gettext/bin:$PATH C_INCLUDE_PATH=hidden ./configure --disable-dependency-tracking >log 2>&1
}

# bootstrap configures again for as long as it has a msgfmt that the Makefile lacks.
configure
if ! grep 'libintl is missing' log || ! grep -q bin/msgfmt Makefile || grep ENABLE_NLS Makefile; then
  cat log
  exit 1
fi

printf '#define bindtextdomain own_bind\nint own_bind(const char *, const char *);\n' >gettext/include/libintl.h
echo 'int own_bind(const char *a, const char *b) { return a == b; }' >intl.c
${CC:-cc} -c intl.c && ar rcs gettext/lib/libintl.a intl.o || exit 99
configure
grep -q ENABLE_NLS Makefile || { cat log; exit 1; }
