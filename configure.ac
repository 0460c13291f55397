AC_PREREQ([2.69])
AC_INIT([solitaire], [1.0])
AC_CONFIG_SRCDIR([src/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects tar-ustar -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_PROG_AWK
AM_PROG_AR
AC_PROG_RANLIB

m4_ifndef([PKG_PROG_PKG_CONFIG],
  [m4_fatal([pkg-config is missing: install pkg-config (Debian) or pkgconf])])
PKG_PROG_PKG_CONFIG

AC_SEARCH_LIBS([pthread_create], [pthread], [], [AC_MSG_ERROR([POSIX threads are missing])])

# pkg-config knows whether tinfo is a library of its own. Either way, the proof is a link.
PKG_CHECK_MODULES([CURSES], [ncursesw], [], [CURSES_LIBS=-lncursesw])
CURSES_CFLAGS=`echo "$CURSES_CFLAGS" | sed 's/-D_XOPEN_SOURCE=[[0-9]]*//'`
saved_CPPFLAGS=$CPPFLAGS saved_LIBS=$LIBS
CPPFLAGS="$CPPFLAGS -D_XOPEN_SOURCE=700 $CURSES_CFLAGS" LIBS="$CURSES_LIBS $LIBS"
AC_MSG_CHECKING([whether wide-character curses links])
AC_LINK_IFELSE(
  [AC_LANG_PROGRAM([[#include <curses.h>]],
    [[cchar_t cell; return setcchar(&cell, L"x", 0, 0, 0) + !tigetstr("cup");]])],
  [AC_MSG_RESULT([yes])],
  [AC_MSG_RESULT([no])
   AC_MSG_ERROR([ncursesw is missing: install libncurses-dev (Debian, Ubuntu), ncurses-devel (Fedora) or ncurses (Arch, Homebrew)])])
CPPFLAGS=$saved_CPPFLAGS LIBS=$saved_LIBS

# Only the tests need these, so a player can build without them.
PKG_CHECK_MODULES([TEST], [check vterm], [have_test_libraries=yes], [have_test_libraries=no])
AM_CONDITIONAL([HAVE_TEST_LIBRARIES], [test "$have_test_libraries" = yes])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat warnings as errors])])
WARNINGS="-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes"
WARNINGS="$WARNINGS -Wformat=2 -Wvla -Wwrite-strings -Wundef"
AS_IF([test "$enable_werror" = yes], [WARNINGS="$WARNINGS -Werror"])
AC_SUBST([WARNINGS])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
