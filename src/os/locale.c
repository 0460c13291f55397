#include "os/locale.h"

#include "base/language.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/utf8.h"

#include <ctype.h>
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

/* English has no catalogue, so gettext would pass on to the next language. It does stop at "C". */
static void stop_at_english(void) {
    const char *list = getenv("LANGUAGE");
    for (const char *name = list; name && (name = strstr(name, "en")); name++) {
        if ((name > list && name[-1] != ':') || isalpha((unsigned char)name[2]))
            continue;
        setenv("LANGUAGE", phrase_of("%.*sC", (int)(name - list), list).text, true);
        return;
    }
}

void locale_adopt(void) {
    stop_at_english();
    /* SSH forwards locale names that the server may lack. The name of a missing
     * one still tells what the player's terminal speaks. */
    if (!setlocale(LC_CTYPE, "") && asked_for_utf8())
        locale_switch_to_utf8();
#ifdef ENABLE_NLS
    const char *folder = getenv("SOLITAIRE_LOCALEDIR");
    bindtextdomain(PACKAGE, folder ? folder : LOCALEDIR);
    bind_textdomain_codeset(PACKAGE, "UTF-8");
    textdomain(PACKAGE);
#endif
    locale_limit_letters(locale_is_utf8() ? LAST_UNICODE : LAST_ASCII);
}

void locale_limit_letters(uint32_t last) {
    setlocale(LC_MESSAGES, last > LAST_ASCII ? "" : "C");
    /* TRANSLATORS: Give every character that your translation uses and the English does not,
     * quotation marks too. On a terminal that lacks one of them, the game stays in English. */
    for (Span letters = span_of(C_("letters", "abc")); letters.length > 0;)
        if (utf8_next(&letters) > last)
            setlocale(LC_MESSAGES, "C");
}

int locale_first_weekday(void) {
    int first = 0;
#ifdef __GLIBC__
    /* It counts from 1, for the weekday of a date that is given in place of a pointer. */
    enum { A_SUNDAY = 19971130 };
    const char *name = setlocale(LC_TIME, "");
    if (name && name[0] != 'C' && strcmp(name, "POSIX") != 0) {
        union {
            char *pointer;
            unsigned number;
        } base = {nl_langinfo(_NL_TIME_WEEK_1STDAY)};
        first = (*nl_langinfo(_NL_TIME_FIRST_WEEKDAY) + (base.number == A_SUNDAY ? 5 : 6)) % 7;
    }
#endif
    return first;
}
