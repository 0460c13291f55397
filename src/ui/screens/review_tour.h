/* What the review's screens share: where the player is in the game, and the frame round the table,
 * which is a heading above it and below it a caption and the graph. */
#pragma once

#include "app/reviewer.h"
#include "ui/screens/stack.h"

enum { SHOWS_PLAYED = -1 };

typedef struct {
    Reviewer reviewer;
    int position;
    int line_step; /* the move of the better line that the table is about to see, or SHOWS_PLAYED */
    int fullest;   /* the position with the longest column, which sets the size of the cards */
    bool revealed; /* hidden cards are shown */
    bool steered;  /* the player has chosen a position, so the review no longer does */
    bool scrubbing; /* the mouse went down on the graph */
} Tour;

/* The words under the table. Start it zeroed. */
typedef struct {
    Phrase title;
    Text body;
    Text note;       /* below the body, in a colour that stands out */
    const char *tag; /* at the title's right, or NULL */
    Role tag_colour;
} Caption;

typedef struct {
    Rect words, graph;
} TourAreas;

void tour_open(Tour *tour, const Record *game, void (*wake)(void));
void tour_go_to(Tour *tour, int position);

ReviewStep tour_step(const Tour *tour);

/* Whether the move that led here is marked, and whether a line beats it. */
bool tour_is_at_mark(const Tour *tour);
bool tour_has_line(const Tour *tour);

/* Whether the game is dealt with any. */
bool tour_has_hidden_cards(const Tour *tour);

PileLabels tour_labels(const Context *context, const Tour *tour);

/* Closes the review, and plays on from a position for practice. */
void tour_practise(Context *context, const Tour *tour, int position);

/* A view with no marks, that keeps above row `bottom` with cards as large as it can. */
Scene tour_scene(const Window *window, const Tour *tour, const View *view, int bottom);

/* The first row of the panel. A long caption takes rows from the graph, and then from the table. */
int tour_panel_top(const Window *window);
TourAreas tour_areas(const Window *window, const Caption *caption);

/* Whether the heading has room for the review's headline. */
bool tour_heading_has_headline(const Window *window, const Tour *tour);

void tour_paint_frame(const Context *context, const Tour *tour, const Caption *caption,
                      Canvas *canvas);
void caption_free(Caption *caption);
