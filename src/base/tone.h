/* Emphasis within a text, as single bytes that each front end turns into its own colours. Text from
 * outside never holds them, since it is made printable first. */
#pragma once

#define TONE_PLAIN "\1"
#define TONE_STRONG "\2"
#define TONE_QUIET "\3"
#define TONE_GOOD "\4"
#define TONE_BAD "\5"
#define TONE_KEY "\6"

enum { TONE_COUNT = 6 };

/* From 0 in the order above, or -1 if the character is no tone. */
static inline int tone_index(unsigned character) {
    return character >= 1 && character <= TONE_COUNT ? (int)character - 1 : -1;
}
