AM_CPPFLAGS = -I$(srcdir)/src $(CURSES_CFLAGS) -DLOCALEDIR='"$(localedir)"'
AM_CFLAGS = -std=c11 -pthread -fno-math-errno $(WARNINGS)
ARFLAGS = cr
EXTRA_PROGRAMS = solitaire-static

include src/sources.am
include data/data.am
include data/po/po.am
include tests/tests.am
include data/release.am

bin_PROGRAMS = solitaire
solitaire_SOURCES = src/main.c $(terminal_sources)
solitaire_LDADD = libsolitaire.a $(CURSES_LIBS)

# Everything that needs no curses, for the tests to link as well.
noinst_LIBRARIES = libsolitaire.a
libsolitaire_a_SOURCES = $(library_sources)
nodist_libsolitaire_a_SOURCES = embedded_data.c

embedded_data.c: $(embedded_files) data/embed.awk Makefile
	$(AM_V_GEN)(cd $(srcdir) && $(AWK) -f data/embed.awk $(embedded_files)) >$@.tmp && mv $@.tmp $@

dist_man_MANS = man/solitaire.6 man/solitaire-files.5

# For distcheck: the installed program plays from anywhere, with no other file.
installcheck-local:
	cd / && echo d | LC_ALL=C '$(DESTDIR)$(bindir)/solitaire' --plain --no-save --daily --theme=dark | grep 'Stock: 23'
	cd '$(DESTDIR)$(docdir)' && grep -o '](docs/[^)#]*' README.md | cut -c 3- | xargs ls

CLEANFILES = embedded_data.c $(EXTRA_PROGRAMS) solitaire.pot game_words.c
EXTRA_DIST = bootstrap .clang-format .clang-tidy data/embed.awk $(embedded_files) $(po_files) \
	$(debian_files) $(test_extras)
