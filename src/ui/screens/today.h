/* A day's three deals, over a month in which each day is tinted by its stars. */
#pragma once

#include "ui/screens/stack.h"

void today_open(Context *context);

/* The same screen for the daily deals of one variant alone: any, or the one on the table. */
void today_open_variant(Context *context, Variant variant);
void today_open_calendar(Context *context);
