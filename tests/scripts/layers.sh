#!/bin/sh
# Includes point one way, and the pure layers stay pure. See docs/architecture.md.
cd "$SOURCE_DIR/src" || exit 99
status=0

complain() {
  printf '%s:\n%s\n' "$1" "$2"
  status=1
}

# may_include LAYER 'OTHER|OTHER'
may_include() {
  stray=$(grep -rn '#include "' "$1" | grep -Ev "#include \"($1|$2)/") &&
    complain "$1 may include only $2" "$stray"
}

may_include base base
may_include os base
may_include engine base
may_include prove 'engine|base'
may_include play 'prove|engine|base'
may_include explain 'play|prove|engine|base'
may_include review 'explain|play|prove|engine|base'
may_include store 'engine|os|base'
may_include app 'store|review|explain|play|prove|engine|os|base'
may_include plain 'app|store|review|explain|play|prove|engine|os|base'
may_include ui 'app|store|review|explain|play|prove|engine|base'
may_include term 'ui|app|os|base'

# tsort fails on a circle, and names its files. A source and its header count as one.
stray=$(grep -r '^#include "' . | sed 's|^\./||; s/\.[ch]:#include "/ /; s/\.h".*//' | tsort 2>&1 >/dev/null) ||
  complain "files include each other in a circle" "$stray"

stray=$(grep -rnE '#include <(n?curses|term)\.h>' . | grep -v '^./term/') &&
  complain "only term may include curses" "$stray"

stray=$(grep -rnE '\b(f?printf|f?puts|fopen|getenv|clock_gettime)\(|<(unistd|pthread)\.h>' engine prove play explain review ui) &&
  complain "the engine, the coach and ui do no I/O" "$stray"

stray=$(grep -rnE '^ *static [^(]*(=|;)' engine prove play explain review ui | grep -v const) &&
  complain "the engine, the coach and ui have no mutable globals" "$stray"

stray=$(grep -rnE 'engine/games/|_RULES\b' app plain ui term cli store | grep -v engine/games/list.h) &&
  complain "no front end asks which game it has" "$stray"

stray=$(grep -rnE 'game_board|>boards|\.boards|record_position|deal_board|deal\.cards' ui plain) &&
  complain "a front end sees only views" "$stray"

stray=$(grep -rnE '\bsession(->|\.)[a-z_]{2}' . | grep -Ev '^./(app/session[a-z_]*\.[ch]|sources.am):') &&
  complain "only the session reaches into its fields" "$stray"

# A game that is a file is named only in the list. Comments and summaries may mention it.
for file in ../data/games/*.game; do
  name=$(basename "$file" .game | sed 's/-/[-_ ]/g; s/^russian$/russian[_ ]solitaire/')
  stray=$(grep -rniE --include='*.[ch]' "^[^/]*(\b|_)$name(\b|_)" . |
    grep -Ev "^./engine/games/list.c:|\.summary = |^[^:]*:[0-9]*: \* ") &&
    complain "$file needs no code" "$stray"
done

exit $status
