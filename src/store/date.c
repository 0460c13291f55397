#include "store/date.h"

#include <time.h>

static struct tm utc_of(int64_t moment) {
    struct tm parts = {0};
    gmtime_r(&(time_t){(time_t)moment}, &parts);
    return parts;
}

Date date_of_day(int day) {
    struct tm parts = utc_of((int64_t)day * SECONDS_PER_DAY);
    return (Date){parts.tm_year + 1900, parts.tm_mon + 1, parts.tm_mday, (parts.tm_wday + 6) % 7};
}

int date_to_day(int year, int month, int day) {
    struct tm parts = {.tm_year = year - 1900, .tm_mon = month - 1, .tm_mday = day};
    return (int)(timegm(&parts) / SECONDS_PER_DAY);
}

bool date_parse(Span text, int *day) {
    Span years, months, days;
    int64_t year, month, of_month;
    if (!span_split(span_trim(text), '-', &years, &days) ||
        !span_split(days, '-', &months, &days) || !span_to_number(years, 1000, 9999, &year) ||
        !span_to_number(months, 1, 12, &month) || !span_to_number(days, 1, 31, &of_month))
        return false;
    *day = date_to_day((int)year, (int)month, (int)of_month);
    return date_of_day(*day).day == of_month;
}

Phrase date_text(int day) {
    return phrase_of("%.10s", date_utc_text((int64_t)day * SECONDS_PER_DAY).text);
}

Phrase date_local_text(int64_t moment) {
    Phrase local = date_utc_text(clock_local_seconds(moment));
    return phrase_of("%.10s %.5s", local.text, local.text + 11);
}

Phrase date_utc_text(int64_t moment) {
    Phrase date = {""};
    struct tm parts = utc_of(moment);
    strftime(date.text, sizeof date.text, "%Y-%m-%dT%H:%M:%SZ", &parts);
    return date;
}
