# Turns ASCII files of data/ into the table that src/base/embedded.h declares.
# Usage: awk -f embed.awk FILE... >embedded_data.c
BEGIN {
    print "#include \"base/embedded.h\""
    print "#pragma GCC diagnostic ignored \"-Woverlength-strings\""
    print "const EmbeddedFile EMBEDDED_FILES[] = {"
}
FNR == 1 {
    if (NR > 1) print "},"
    path = FILENAME
    sub(/^.*data\//, "", path)
    print "{\"" path "\","
}
{
    gsub(/[\\"?]/, "\\\\&")
    print "\"" $0 "\\n\""
}
END {
    if (NR > 0) print "},"
    print "{\"\", 0}};"
}
