/* The bitmap, which is both the picture and the terrain. */
#ifndef ENGINE_PLAYFIELD_H
#define ENGINE_PLAYFIELD_H

#include "engine/clock.h"
#include "engine/timeline.h"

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
static inline int playfield_offset(int x, int y) {
    return y * SCORCH_ROW_BYTES + (x & 511) / 8;
}

static inline uint8_t pixel_mask(int x) {
    return (uint8_t)(0x80 >> (x & 7));
}

/* screen_put for the playfield. Indexing the array tells the compiler that nothing else changes,
 * which matters in the inner loops. */
static inline void playfield_put(Field *f, int offset, int value) {
    if (f->call.timeline && f->screen.playfield[offset] != (uint8_t)value)
        timeline_add(f, SCORCH_EVENT_SCREEN, offset, (uint8_t)value);
    f->screen.playfield[offset] = (uint8_t)value;
}

static inline void playfield_paint(Field *f, int offset, uint8_t mask, Ink ink) {
    uint8_t byte = f->screen.playfield[offset];
    playfield_put(f, offset, ink == SOIL ? byte & ~mask : byte | mask);
}

/* `MakePlot`: y must be 0 to 200. */
static inline void playfield_plot_unclipped(Field *f, int x, int y, Ink ink) {
    clock_spend(f, COST_PIXEL);
    playfield_paint(f, playfield_offset(x, y), pixel_mask(x), ink);
}

static inline bool playfield_holds(int x, int y) {
    return column_on_screen(x) && y >= 0 && y <= SCORCH_HEIGHT;
}

/* `plot` */
static inline void playfield_plot(Field *f, int x, int y, Ink ink) {
    clock_spend(f, COST_CLIP);
    if (playfield_holds(x, y))
        playfield_plot_unclipped(f, x, y, ink);
}

/* `point_plot`, whose time the caller counts: y must be 0 to 200. */
static inline bool playfield_is_soil(const Field *f, int x, int y) {
    return !(f->screen.playfield[playfield_offset(x, y)] & pixel_mask(x));
}

/* Eight pixels from column `shift` of the byte at `offset`: those in `cut` become sky, then those
 * in `ink` soil. */
static inline void playfield_blit_row(Field *f, int offset, int shift, uint8_t cut, uint8_t ink) {
    const uint8_t *old = &f->screen.playfield[offset];
    unsigned both =
        (unsigned)(old[0] << 8 | old[1] | cut << (8 - shift)) & ~((unsigned)ink << (8 - shift));
    playfield_put(f, offset, (uint8_t)(both >> 8));
    playfield_put(f, offset + 1, (uint8_t)both);
}

void playfield_clear(Field *f);

/* x and y are the lower left corner. With SKY, only the stencil's cut is made. */
void playfield_stamp(Field *f, int stencil, int x, uint8_t y, Ink ink);
void playfield_stamp_if_inside(Field *f, int stencil, int x, uint8_t y, Ink ink);

/* Moves one of the five dots that shells are drawn as, and returns where it was put. */
Point playfield_move_dot(Field *f, int number, Point at, Ink ink);
void playfield_park_dot(Field *f, int number, Ink ink);

/* From now on no dot puts back a byte that it covered earlier. */
void playfield_forget_dots(Field *f);

#endif
