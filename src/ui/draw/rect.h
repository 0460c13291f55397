/* Rectangles of screen cells. */
#pragma once

#include "base/numbers.h"

#include <stdbool.h>

typedef struct {
    int x, y, width, height;
} Rect;

static inline bool rect_contains(Rect rect, int x, int y) {
    return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

/* The number of cells in both. */
static inline int rect_overlap(Rect a, Rect b) {
    int width = min_int(a.x + a.width, b.x + b.width) - max_int(a.x, b.x);
    int height = min_int(a.y + a.height, b.y + b.height) - max_int(a.y, b.y);
    return width > 0 && height > 0 ? width * height : 0;
}
