#include "store/calendar.h"

#include "base/language.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "engine/record.h"
#include "store/stats.h"

#include <stdlib.h>
#include <string.h>

enum { MARKS_PER_LINE = 9 };

static const char *const LETTERS[] = {
    [DAY_LOST] = "L", [DAY_HELPED] = "H", [DAY_WON_LATE] = "A", [DAY_WON] = "W"};

/* How many marks are of that day or earlier. */
static int count_up_to(const Calendar *calendar, int day) {
    int low = 0;
    for (int high = calendar->count, middle = high / 2; low < high; middle = (low + high) / 2)
        if (calendar->marks[middle].day <= day)
            low = middle + 1;
        else
            high = middle;
    return low;
}

static DayMark mark_of(const Calendar *calendar, int day) {
    int last = count_up_to(calendar, day) - 1;
    return last >= 0 && calendar->marks[last].day == day ? calendar->marks[last]
                                                         : (DayMark){day, DAY_UNPLAYED, 0};
}

DayResult calendar_result(const Calendar *calendar, int day) {
    return mark_of(calendar, day).result;
}

int calendar_stars(const Calendar *calendar, int day) {
    return mark_of(calendar, day).stars;
}

void calendar_mark(Calendar *calendar, DayMark mark) {
    int at = count_up_to(calendar, mark.day);
    mark.stars = max_int(mark.stars, mark.result >= DAY_WON_LATE);
    if (at > 0 && calendar->marks[at - 1].day == mark.day) {
        DayMark *best = &calendar->marks[at - 1];
        best->result = best->result > mark.result ? best->result : mark.result;
        best->stars = max_int(best->stars, mark.stars);
        return;
    }
    calendar->marks = memory_resize(calendar->marks, (size_t)calendar->count + 1, sizeof(DayMark));
    memmove(calendar->marks + at + 1, calendar->marks + at,
            (size_t)(calendar->count++ - at) * sizeof(DayMark));
    calendar->marks[at] = mark;
}

void calendar_merge(Calendar *calendar, const Calendar *other) {
    for (int i = 0; i < other->count; i++)
        calendar_mark(calendar, other->marks[i]);
}

int calendar_run(const Calendar *calendar, int today) {
    int day = calendar_result(calendar, today) == DAY_WON ? today : today - 1, run = 0;
    for (int i = count_up_to(calendar, day) - 1;
         i >= 0 && calendar->marks[i].day == day - run && calendar->marks[i].result == DAY_WON; i--)
        run++;
    return run;
}

int calendar_best_run(const Calendar *calendar, int today) {
    int best = 0;
    for (int i = 0, run = 0; i < calendar->count && calendar->marks[i].day <= today; i++) {
        bool follows = i > 0 && calendar->marks[i - 1].day + 1 == calendar->marks[i].day;
        run = calendar->marks[i].result != DAY_WON ? 0 : follows ? run + 1 : 1;
        best = max_int(best, run);
    }
    return best;
}

static bool read_mark(Calendar *calendar, Span word) {
    int result = span_among((Span){word.start, 1}, LETTERS, COUNT_OF(LETTERS));
    int64_t day;
    if (result < 0 || !span_to_number(span_skip(word, 1), 1, LAST_DAY, &day))
        return false;
    calendar_mark(calendar, (DayMark){(int)day, (DayResult)result, 0});
    return true;
}

bool calendar_read(Calendar *calendar, Span words, Error *error) {
    bool valid = true;
    for (Span word; span_next_word(&words, &word);)
        if (!read_mark(calendar, word))
            valid = error_set(error, _("'%s' is not a day's result"), excerpt_of(word).text);
    return valid;
}

bool calendar_read_stars(Calendar *calendar, Span words, Error *error) {
    bool valid = true;
    for (Span word, date, count; span_next_word(&words, &word);) {
        int64_t day, stars;
        if (!span_split(word, ':', &date, &count) || !span_to_number(date, 1, LAST_DAY, &day) ||
            !span_to_number(count, 1, MAX_STARS, &stars))
            valid = error_set(error, _("'%s' is not a day's result"), excerpt_of(word).text);
        /* An earlier release keeps these lines when it clears the calendar. */
        else if (calendar_stars(calendar, (int)day) > 0)
            calendar_mark(calendar, (DayMark){(int)day, DAY_WON_LATE, (int)stars});
    }
    return valid;
}

/* Makes room for another word in a list that has `count` so far. */
static void continue_list(const char *key, int count, Text *out) {
    if (count % MARKS_PER_LINE == 0)
        text_addf(out, "%s%s", count ? "\n" : "", key);
    text_add(out, " ");
}

void calendar_format(const Calendar *calendar, Text *out) {
    for (int i = 0; i < calendar->count; i++) {
        continue_list("days", i, out);
        text_addf(out, "%s%d", LETTERS[calendar->marks[i].result], calendar->marks[i].day);
    }
    text_add(out, calendar->count ? "\n" : "");
    int starred = 0;
    for (int i = 0; i < calendar->count; i++) {
        if (calendar->marks[i].stars > 1) {
            continue_list("stars", starred++, out);
            text_addf(out, "%d:%d", calendar->marks[i].day, calendar->marks[i].stars);
        }
    }
    text_add(out, starred ? "\n" : "");
}

void calendar_free(Calendar *calendar) {
    free(calendar->marks);
    *calendar = (Calendar){0};
}
