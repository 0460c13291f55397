#!/bin/sh
# Every catalogue is whole, keeps the placeholders, and declares the letters that it uses.
cd "$BUILD_DIR" || exit 99
[ -f tests/locale/stamp ] || { echo "skipped: this build has no translations" && exit 77; }
export LC_ALL=C.UTF-8
status=0

# msgfmt compares placeholders only in the entries that xgettext has taken for formats.
echo '#, c-format
msgid "%d moves"
msgstr "%s"' | msgfmt --check-format -o /dev/null - 2>/dev/null && status=1
msgattrib --no-wrap solitaire.pot | awk '/^#,.*c-format/ { format = 1 } /^$/ { format = 0 }
  /^(msgid)? *".*%(l*[dsc]|\.\*s)/ && !format { print "not a format: " $0; bad = 1 } END { exit bad }' ||
  status=1

beyond_ascii() { tr -d '\000-\177' | grep -o . | sort -u; }

for file in "$SOURCE_DIR"/data/po/*.po; do
  [ -f "$file" ] || continue
  msgcmp "$file" solitaire.pot 2>&1 | grep -v 'is not used' | grep . && status=1
  msgfmt --check -o /dev/null "$file" || status=1
  known=$({ cat solitaire.pot; msggrep --msgctxt -e '^letters$' "$file"; } | beyond_ascii)
  stray=$(msgattrib --no-obsolete "$file" | grep -v '^#' | beyond_ascii | grep -vxF "$known")
  [ -z "$stray" ] || { echo "$file does not declare these letters: $stray" && status=1; }
done
exit $status
