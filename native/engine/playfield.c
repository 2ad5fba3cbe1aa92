#include "engine/playfield.h"

#include <string.h>

enum { STENCIL_SIZE = 8 };

_Static_assert(offsetof(scorch_screen, playfield) == 0,
               "playfield_put records its offsets as they are");

/* `ClearScreen`, which takes one byte of the hidden row along. */
void playfield_clear(Field *f) {
    if (!f->call.timeline)
        memset(f->screen.playfield, 0xff, SCORCH_HEIGHT * SCORCH_ROW_BYTES);
    for (int y = 0; y < SCORCH_HEIGHT; y++) {
        clock_spend_in_the_dark(f, SCORCH_ROW_BYTES * COST_CLEAR_BYTE);
        for (int x = 0; x < SCORCH_WIDTH && f->call.timeline; x += 8)
            playfield_put(f, playfield_offset(x, y), 0xff);
    }
    playfield_put(f, playfield_offset(0, SCORCH_HEIGHT), 0xff);
}

/* `TypeChar.Fast`. Rows off the playfield, which would overwrite the original's variables, are
 * left out. */
void playfield_stamp(Field *f, int stencil, int x, uint8_t y, Ink ink) {
    const scorch_stencil *shape = &f->art.stencils[stencil];
    clock_spend(f, COST_STENCIL + COST_STENCIL_SHIFT * (x & 7));
    int top = y - (STENCIL_SIZE - 1), offset = playfield_offset(x, top);
    int first = top < 0 ? -top : 0,
        end = y > SCORCH_HEIGHT ? SCORCH_HEIGHT + 1 - top : STENCIL_SIZE;
    for (int row = first; row < end; row++) {
        uint8_t cut = (uint8_t)~shape->keep[row], added = ink == SOIL ? shape->ink[row] : 0;
        if (cut | added)
            playfield_blit_row(f, offset + row * SCORCH_ROW_BYTES, x & 7, cut, added);
    }
}

/* `TypeChar` */
void playfield_stamp_if_inside(Field *f, int stencil, int x, uint8_t y, Ink ink) {
    if (x >= 0 && x <= SCORCH_WIDTH - STENCIL_SIZE && y >= STENCIL_SIZE - 1 && y < BOTTOM_ROW)
        playfield_stamp(f, stencil, x, y, ink);
}

/* `unPlot`. The byte under the dot's last place is put back whole, however old it is. A dot above
 * or below the playfield shows in the top row. */
Point playfield_move_dot(Field *f, int number, Point at, Ink ink) {
    scorch_dot *dot = &f->dots[number];
    clock_spend(f, COST_DOT_LIFT);
    playfield_put(f, dot->offset, dot->covered);
    if (at.y < 0 || at.y > BOTTOM_ROW)
        at.y = 0;
    if (!column_on_screen(at.x))
        return at;

    dot->offset = (uint16_t)playfield_offset(at.x, at.y);
    dot->covered = f->screen.playfield[dot->offset];
    playfield_paint(f, dot->offset, pixel_mask(at.x), ink);
    clock_spend(f, COST_DOT);
    /* Dots that share a byte must agree on what lay under them. */
    for (int other = COUNT_OF(f->dots) - 1; other >= 0; other--)
        if (other != number && f->dots[other].offset == dot->offset)
            dot->covered = f->dots[other].covered;
    return at;
}

/* A dot cannot be taken off, only moved to the lower left corner. */
void playfield_park_dot(Field *f, int number, Ink ink) {
    playfield_move_dot(f, number, point_at(0, BOTTOM_ROW), ink);
}

void playfield_forget_dots(Field *f) {
    enum { UNSEEN = SCORCH_PLAYFIELD_BYTES - 1 };
    for (int number = 0; number < COUNT_OF(f->dots); number++)
        f->dots[number] = (scorch_dot){UNSEEN, f->screen.playfield[UNSEEN]};
}
