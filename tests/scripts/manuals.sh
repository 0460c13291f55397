#!/bin/sh
# --help, the manual and the completions name the same flags and themes, and pass their linters.
cd "$SOURCE_DIR" || exit 99
status=0
export LC_ALL=C XDG_CONFIG_HOME=/nonexistent
help=$("$BUILD_DIR/solitaire" --help=all) || exit 1

flags() { grep -o -e '--[a-z][a-z-]*' | sort -u; }
expected=$(echo "$help" | flags)
[ "$(echo "$expected" | wc -l)" -gt 20 ] || exit 1

same_flags() {
  [ "$2" = "$expected" ] && return
  echo "$1 and --help differ on:"
  printf '%s\n%s\n' "$expected" "$2" | sort | uniq -u
  status=1
}

same_flags "the manual" "$(grep '^\.It Fl' man/solitaire.6 | sed 's/Fl -/--/g' | flags)"
same_flags "bash's completion" "$(flags <data/completions/solitaire.bash)"
same_flags "zsh's completion" "$(flags <data/completions/_solitaire)"
same_flags "fish's completion" "$(sed 's/ -l / --/' data/completions/solitaire.fish | flags)"

# Each game has a section of the manual that gives its name, and no section is of a lost game.
games=$("$BUILD_DIR/solitaire" --games | cut -f 1 | sort)
[ -n "$games" ] || exit 1
listed=$(sed -n '/^\.Sh RULES/,/^\.Sh/s/^\.Pq Cm \([a-z-]*\)$/\1/p' man/solitaire.6 | sort)
[ "$listed" = "$games" ] || {
  echo "The manual's rules and --games differ on:"
  printf '%s\n%s\n' "$games" "$listed" | sort | uniq -u
  status=1
}

for file in data/themes/*.theme; do
  theme=$(basename "$file" .theme)
  for text in man/solitaire.6 data/config.sample data/completions/*; do
    grep -qw -e "$theme" "$text" || { echo "$text lacks the theme $theme"; status=1; }
  done
  echo "$help" | grep -qw -e "$theme" || { echo "--help lacks the theme $theme"; status=1; }
done

# A tool that is missing fails only in CI, which installs them all.
lint() {
  if command -v "$1" >/dev/null || [ -n "${CI:-}" ]; then
    "$@" || status=1
  else
    echo "skipped: $1 is not installed"
  fi
}

lint mandoc -Tlint man/solitaire.6 man/solitaire-files.5
lint desktop-file-validate data/solitaire.desktop
lint appstreamcli validate --no-net data/*.metainfo.xml
lint zsh -n data/completions/_solitaire
lint fish --no-config -n data/completions/solitaire.fish
# shellcheck disable=SC2016 # for bash to expand
lint bash -c '. data/completions/solitaire.bash; COMP_WORDS=(solitaire --scoring = v) COMP_CWORD=3
  _solitaire; [ "${COMPREPLY[*]}" = vegas ]'
PATH=$BUILD_DIR:$PATH
# shellcheck disable=SC2016
lint bash -c '. data/completions/solitaire.bash; COMP_WORDS=(solitaire tri) COMP_CWORD=1
  _solitaire; [ "${COMPREPLY[*]}" = tripeaks ]'
lint fish --no-config -c 'source data/completions/solitaire.fish
  complete -C "solitaire tri" | grep -q ^tripeaks'

exit $status
