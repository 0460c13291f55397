/* Marks the words that people read, for GNU gettext. Without a catalogue they stay English.
 * Mark whole sentences with placeholders, since other languages order their words differently. */
#pragma once

#ifdef ENABLE_NLS
#include <libintl.h>
#else
#define gettext(english) (english)
#define ngettext(one, many, count) ((count) == 1 ? (one) : (many))
#endif

#define _(english) gettext(english)

/* The form of a sentence that suits a number: P_("%d move", "%d moves", moves). */
#define P_(one, many, count) ngettext(one, many, (unsigned long)(count))

/* For a word that means two things in English: C_("card", "Club"). */
#define C_(context, english) language_in_context(NC_(context, english))

/* These only mark the text of a constant table. Translate it where it is shown, with _() and
 * language_in_context() respectively. */
#define N_(english) english
#define NC_(context, english) context "\004" english

const char *language_in_context(const char *marked) __attribute__((format_arg(1)));
