/* The table of heights, and making and drawing a landscape from it. A height is a y: 200 is bare.
 */
#ifndef ENGINE_TERRAIN_H
#define ENGINE_TERRAIN_H

#include "engine/cast.h"
#include "engine/playfield.h"

/* Liquid Dirt that starts off the screen runs no further than this. */
enum { FIRST_STRAY_COLUMN = -288, LAST_STRAY_COLUMN = 652 };

/* These two take any column. */
static inline uint8_t terrain_height(Field *f, int x) {
    return column_on_screen(x) ? f->ground[x] : cast_of(f)->stray_height(f, x);
}

void terrain_raise(Field *f, int x);

/* The least height in columns `left` to `right`, which lie within the table. */
uint8_t terrain_peak(const Field *f, int left, int right);

/* A level ledge, as wide as a tank, starts in each column that is marked. */
void terrain_generate(Field *f, int roughness, const bool ledges[SCORCH_WIDTH]);
void terrain_draw(Field *f);

/* Draws the eight columns from x, which is a multiple of 8. */
void terrain_draw_strip(Field *f, int x, bool clear_sky);

#endif
