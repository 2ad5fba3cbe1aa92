/* The bitmap, which is both the picture and the terrain. */
#ifndef PLAYFIELD_H
#define PLAYFIELD_H

#include "clock.h"
#include "timeline.h"

typedef enum { SKY, SOIL } Ink;

enum {
    BOTTOM_ROW = SCORCH_HEIGHT - 1,
    STENCIL_PARACHUTE = 1,
    STENCIL_DIGGER = 2,  /* four of them */
    STENCIL_SANDHOG = 6, /* four */
    STENCIL_FLAME = 10,  /* four */
    STENCIL_FLAME_OUT = 14,
    STENCIL_FLAG = 15,
};

static inline bool column_on_screen(int x) {
    return x >= 0 && x < SCORCH_WIDTH;
}

/* Nine bits of x count, so columns 320 to 511 are those of the next row. */
static inline uint8_t *playfield_byte(Match *m, int x, int y) {
    return &m->screen.playfield[y * SCORCH_ROW_BYTES + (x & 511) / 8];
}

static inline uint8_t pixel_mask(int x) {
    return (uint8_t)(0x80 >> (x & 7));
}

static inline void playfield_paint(Match *m, uint8_t *byte, uint8_t mask, Ink ink) {
    screen_put(m, byte, ink == SOIL ? *byte & ~mask : *byte | mask);
}

/* `MakePlot`: y must be 0 to 200. */
static inline void playfield_plot_unclipped(Match *m, int x, int y, Ink ink) {
    clock_spend(m, COST_PIXEL);
    playfield_paint(m, playfield_byte(m, x, y), pixel_mask(x), ink);
}

/* `plot` */
static inline void playfield_plot(Match *m, int x, int y, Ink ink) {
    clock_spend(m, COST_CLIP);
    if (column_on_screen(x) && y >= 0 && y <= SCORCH_HEIGHT)
        playfield_plot_unclipped(m, x, y, ink);
}

/* `point_plot`: y must be 0 to 200. */
static inline bool playfield_is_soil(Match *m, int x, int y) {
    clock_spend(m, COST_PEEK);
    return !(*playfield_byte(m, x, y) & pixel_mask(x));
}

void playfield_clear(Match *m);

/* Eight pixels from x: those in `cut` become sky, then those in `ink` soil. */
void playfield_blit_row(Match *m, int x, int y, uint8_t cut, uint8_t ink);

/* x and y are the lower left corner. With SKY, only the stencil's cut is made. */
void playfield_stamp(Match *m, int stencil, int x, uint8_t y, Ink ink);
void playfield_stamp_if_inside(Match *m, int stencil, int x, uint8_t y, Ink ink);

/* Moves one of the five dots that shells are drawn as, and returns where it was put. */
Point playfield_move_dot(Match *m, int number, Point at, Ink ink);
void playfield_park_dot(Match *m, int number, Ink ink);

#endif
