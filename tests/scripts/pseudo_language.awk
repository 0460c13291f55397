# Turns an English catalogue from `msgen --no-wrap` into a pseudo-language for the tests: each word
# grows by about two fifths, in characters that are two cells wide.
function lengthen(text,    done, word, cells) {
    while (match(text, /%[-0-9.*$]*[a-z]*[a-z%]|\\.|[A-Za-z]+/)) {
        word = substr(text, RSTART, RLENGTH)
        done = done substr(text, 1, RSTART + RLENGTH - 1)
        text = substr(text, RSTART + RLENGTH)
        for (cells = length(word); word ~ /^[A-Za-z]/ && cells >= 3; cells -= 5)
            done = done "字"
    }
    return done text
}
/^msgid/ { entries += $1 == "msgid"; translating = 0 }
/^msgstr/ { translating = entries > 1 }
/^#|^msgctxt/ { translating = 0 }
entries == 1 { sub(/CHARSET/, "UTF-8"); sub(/INTEGER; plural=EXPRESSION/, "2; plural=n != 1") }
translating && /"/ { $0 = substr($0, 1, index($0, "\"")) lengthen(substr($0, index($0, "\"") + 1)) }
$0 != "#, fuzzy" { print }
