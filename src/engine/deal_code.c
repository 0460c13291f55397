#include "engine/deal_code.h"

#include "base/language.h"
#include "base/utf8.h"

#include <string.h>

enum { BITS_A_DIGIT = 5, BASE = 32, SEED_DIGITS = 11, CODE_DIGITS = 12, DIGITS_A_GROUP = 4 };

static const char DIGITS[BASE + 1] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
static const uint64_t TOP_BIT = UINT64_C(1) << (BITS_A_DIGIT * SEED_DIGITS - 1);

uint64_t deal_code_random(RandomSource source) {
    return TOP_BIT | (source.next(source.context) & (TOP_BIT - 1));
}

static int digit_at(uint64_t number, int places_from_the_right) {
    return (int)(number >> (BITS_A_DIGIT * places_from_the_right) & (BASE - 1));
}

/* A CRC with x^5 + x^2 + 1, which gives each place a different weight. */
static uint64_t with_check_digit(uint64_t code) {
    int check = 0;
    for (int place = SEED_DIGITS - 1; place >= 0; place--) {
        check = (check ^ digit_at(code, place)) << 1;
        check ^= check >= BASE ? 0x25 : 0;
    }
    return code << BITS_A_DIGIT | (uint64_t)check;
}

DealName deal_code_format(uint64_t code) {
    DealName name = {""};
    char *out = name.text;
    for (int place = CODE_DIGITS - 1; place >= 0; place--) {
        *out++ = DIGITS[digit_at(with_check_digit(code), place)];
        if (place > 0 && place % DIGITS_A_GROUP == 0)
            *out++ = '-';
    }
    return name;
}

/* -1 for a character that is no digit. */
static int digit_value(uint32_t character) {
    character -= character >= 'a' && character <= 'z' ? 'a' - 'A' : 0;
    character = character == 'O' ? '0' : character == 'I' || character == 'L' ? '1' : character;
    const char *found = character < 0x80 ? memchr(DIGITS, (int)character, BASE) : NULL;
    return found ? (int)(found - DIGITS) : -1;
}

/* Chat programs turn hyphens into other dashes. */
static bool is_separator(uint32_t character) {
    return character == '-' || character == ' ' || (character >= 0x2010 && character <= 0x2015);
}

bool deal_code_is_meant(Span text) {
    int digits = 0, letters = 0;
    while (text.length > 0) {
        int value = digit_value(utf8_next(&text));
        digits += value >= 0;
        letters += value > 9;
    }
    return letters > 0 && digits > CODE_DIGITS / 2 && digits < CODE_DIGITS + DIGITS_A_GROUP;
}

bool deal_code_parse(Span text, uint64_t *code, Error *error) {
    uint64_t typed = 0;
    int digits = 0;
    bool legible = true;
    for (Span rest = span_trim(text); rest.length > 0;) {
        uint32_t character = utf8_next(&rest);
        if (is_separator(character))
            continue;
        legible &= digit_value(character) >= 0;
        typed = typed << BITS_A_DIGIT | (uint64_t)(digit_value(character) & (BASE - 1));
        digits++;
    }
    if (digits != CODE_DIGITS)
        return error_set(error, _("a deal's code has 12 letters and digits, but '%s' has %d"),
                         excerpt_of(text).text, digits);
    uint64_t seed = typed >> BITS_A_DIGIT;
    if (!legible || seed < TOP_BIT || with_check_digit(seed) != typed)
        return error_set(error, _("the code '%s' has a slip in it; check each character"),
                         excerpt_of(text).text);
    *code = seed;
    return true;
}
