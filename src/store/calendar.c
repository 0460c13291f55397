#include "store/calendar.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { MARKS_PER_LINE = 9 };

static const char *const LETTERS[] = {
    [DAY_LOST] = "L", [DAY_HELPED] = "H", [DAY_WON_LATE] = "A", [DAY_WON] = "W"};

/* How many marks are of that day or earlier. Searches from the end, where nearly all days fall. */
static int count_up_to(const Calendar *calendar, int day) {
    int count = calendar->count;
    while (count > 0 && calendar->marks[count - 1].day > day)
        count--;
    return count;
}

DayResult calendar_result(const Calendar *calendar, int day) {
    int last = count_up_to(calendar, day) - 1;
    return last >= 0 && calendar->marks[last].day == day ? calendar->marks[last].result
                                                         : DAY_UNPLAYED;
}

void calendar_mark(Calendar *calendar, int day, DayResult result) {
    int at = count_up_to(calendar, day);
    if (at > 0 && calendar->marks[at - 1].day == day) {
        if (calendar->marks[at - 1].result < result)
            calendar->marks[at - 1].result = result;
        return;
    }
    calendar->marks = memory_resize(calendar->marks, (size_t)calendar->count + 1, sizeof(DayMark));
    memmove(calendar->marks + at + 1, calendar->marks + at,
            (size_t)(calendar->count++ - at) * sizeof(DayMark));
    calendar->marks[at] = (DayMark){day, result};
}

void calendar_merge(Calendar *calendar, const Calendar *other) {
    for (int i = 0; i < other->count; i++)
        calendar_mark(calendar, other->marks[i].day, other->marks[i].result);
}

int calendar_run(const Calendar *calendar, int today) {
    int day = calendar_result(calendar, today) == DAY_WON ? today : today - 1, run = 0;
    for (int i = count_up_to(calendar, day) - 1;
         i >= 0 && calendar->marks[i].day == day - run && calendar->marks[i].result == DAY_WON; i--)
        run++;
    return run;
}

static bool read_mark(Calendar *calendar, Span word) {
    int64_t day;
    for (DayResult result = DAY_LOST; result <= DAY_WON; result++) {
        Span digits = word;
        if (span_take_prefix(&digits, LETTERS[result]) &&
            span_to_number(digits, 1, LAST_DAY, &day)) {
            calendar_mark(calendar, (int)day, result);
            return true;
        }
    }
    return false;
}

bool calendar_read(Calendar *calendar, Span words, Error *error) {
    bool valid = true;
    for (Span word; span_next_word(&words, &word);)
        if (!read_mark(calendar, word))
            valid = error_set(error, "'%s' is not a day's result", excerpt_of(word).text);
    return valid;
}

void calendar_format(const Calendar *calendar, Text *out) {
    for (int i = 0; i < calendar->count; i++) {
        bool ends_line = (i + 1) % MARKS_PER_LINE == 0 || i + 1 == calendar->count;
        text_addf(out, "%s %s%d%s", i % MARKS_PER_LINE ? "" : "days",
                  LETTERS[calendar->marks[i].result], calendar->marks[i].day,
                  ends_line ? "\n" : "");
    }
}

void calendar_free(Calendar *calendar) {
    free(calendar->marks);
    *calendar = (Calendar){0};
}
