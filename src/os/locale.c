#include "os/locale.h"

#include "base/memory.h"
#include "base/span.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

static bool asked_for_utf8(void) {
    static const char *const VARIABLES[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (int i = 0; i < COUNT_OF(VARIABLES); i++) {
        const char *name = getenv(VARIABLES[i]);
        if (!name || !*name)
            continue;
        Span charset = span_of(strchr(name, '.') ? strchr(name, '.') + 1 : name);
        return span_take_prefix(&charset, "utf-8") || span_take_prefix(&charset, "utf8");
    }
    return false;
}

bool locale_is_utf8(void) {
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

void locale_switch_to_utf8(void) {
    /* macOS and older systems lack the first. */
    if (!locale_is_utf8() && !setlocale(LC_CTYPE, "C.UTF-8"))
        setlocale(LC_CTYPE, "en_US.UTF-8");
}

bool locale_adopt(void) {
    /* SSH forwards locale names that the server may lack. Only LC_CTYPE matters here, and where
     * that is missing too, its name still tells what the player's terminal speaks. */
    if (!setlocale(LC_CTYPE, "") && asked_for_utf8())
        locale_switch_to_utf8();
    return locale_is_utf8();
}
