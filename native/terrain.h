/* The table of heights, and making and drawing a landscape from it. A height is a y: 200 is bare.
 */
#ifndef TERRAIN_H
#define TERRAIN_H

#include "playfield.h"

/* Where the original's memory beyond the table is no longer mirrored. */
enum { FIRST_KNOWN_COLUMN = -SCORCH_MAX_PLAYERS * SCORCH_ITEMS, LAST_KNOWN_COLUMN = 652 };

uint8_t terrain_height_beyond(Match *m, int x);

/* These two take any column, and reach what lies around the table in the original's memory. */
static inline uint8_t terrain_height(Match *m, int x) {
    return column_on_screen(x) ? m->ground[x] : terrain_height_beyond(m, x);
}

void terrain_raise(Match *m, int x);

/* The least height in columns `left` to `right`, which lie within the table. */
uint8_t terrain_peak(const Match *m, int left, int right);

void terrain_place_tanks(Match *m);
void terrain_generate(Match *m);
void terrain_draw(Match *m);

/* Draws the eight columns from x, which is a multiple of 8. */
void terrain_draw_strip(Match *m, int x, bool clear_sky);

#endif
