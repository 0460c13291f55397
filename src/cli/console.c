#include "cli/console.h"

#include "base/glyph.h"
#include "base/language.h"
#include "base/tone.h"
#include "base/utf8.h"
#include "os/warn.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int console_fail(int status, const Error *error) {
    warn_of("%s", error->message);
    return status;
}

static bool wants_colour(void) {
    const char *refused = getenv("NO_COLOR"), *terminal = getenv("TERM");
    return isatty(STDOUT_FILENO) && !(refused && *refused) && terminal && *terminal &&
           strcmp(terminal, "dumb") != 0;
}

void console_print_toned(Span text, bool ascii) {
    static const char *const STYLES[TONE_COUNT] = {"0", "0;1", "0;2", "0;32", "0;31", "0;33"};
    bool colour = wants_colour();
    while (text.length > 0) {
        const char *start = text.start;
        uint32_t glyph = utf8_next(&text);
        int tone = tone_index(glyph);
        if (tone >= 0 && colour)
            printf("\033[%sm", STYLES[tone]);
        else if (tone < 0 && ascii)
            putchar(glyph_to_ascii(glyph));
        else if (tone < 0)
            fwrite(start, 1, (size_t)(text.start - start), stdout);
    }
}

int console_finish(int status) {
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    warn_of(_("cannot write the output: %s"), strerror(errno));
    return EXIT_FAILURE;
}
