/* The code of a random deal, such as K7QM-2XWD-9HTB: its seed in Crockford's base 32, and then a
 * check digit. The first character is always a letter, so no code can be taken for a number. */
#pragma once

#include "base/error.h"
#include "base/random.h"

/* A deal's number or code as it is typed. */
typedef struct {
    char text[24];
} DealName;

/* 54 random bits, and never 0. */
uint64_t deal_code_random(RandomSource source);

DealName deal_code_format(uint64_t code);

/* Whether the text is meant as a code, right or wrong: it is about as long, and has a letter. */
bool deal_code_is_meant(Span text);

/* Takes either case, with or without hyphens and spaces; O reads as 0, and I and L as 1. The check
 * digit catches any one wrong character, and any two that have changed places. */
bool deal_code_parse(Span text, uint64_t *code, Error *error);
