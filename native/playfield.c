#include "playfield.h"

enum { STENCIL_SIZE = 8 };

_Static_assert(offsetof(scorch_screen, playfield) == 0,
               "playfield_put records its offsets as they are");

/* `ClearScreen`, which takes one byte of the hidden row along. */
void playfield_clear(Match *m) {
    for (int y = 0; y < SCORCH_HEIGHT; y++) {
        clock_spend_in_the_dark(m, SCORCH_ROW_BYTES * COST_CLEAR_BYTE);
        for (int x = 0; x < SCORCH_WIDTH; x += 8)
            playfield_put(m, playfield_offset(x, y), 0xff);
    }
    playfield_put(m, playfield_offset(0, SCORCH_HEIGHT), 0xff);
}

/* `TypeChar.Fast`. Rows off the playfield, which would overwrite the original's variables, are
 * left out. */
void playfield_stamp(Match *m, int stencil, int x, uint8_t y, Ink ink) {
    const scorch_stencil *shape = &m->art.stencils[stencil];
    clock_spend(m, COST_STENCIL + COST_STENCIL_SHIFT * (x & 7));
    for (int row = 0; row < STENCIL_SIZE; row++) {
        int row_y = y - (STENCIL_SIZE - 1) + row;
        bool blank = shape->keep[row] == 0xff && shape->ink[row] == 0;
        if (!blank && row_y >= 0 && row_y <= SCORCH_HEIGHT)
            playfield_blit_row(m, x, row_y, (uint8_t)~shape->keep[row],
                               ink == SOIL ? shape->ink[row] : 0);
    }
}

/* `TypeChar` */
void playfield_stamp_if_inside(Match *m, int stencil, int x, uint8_t y, Ink ink) {
    if (x >= 0 && x <= SCORCH_WIDTH - STENCIL_SIZE && y >= STENCIL_SIZE - 1 && y < BOTTOM_ROW)
        playfield_stamp(m, stencil, x, y, ink);
}

/* `unPlot`. The byte under the dot's last place is put back whole, however old it is. A dot above
 * or below the playfield shows in the top row. */
Point playfield_move_dot(Match *m, int number, Point at, Ink ink) {
    scorch_dot *dot = &m->dots[number];
    clock_spend(m, COST_DOT_LIFT);
    playfield_put(m, dot->offset, dot->covered);
    if (at.y < 0 || at.y > BOTTOM_ROW)
        at.y = 0;
    if (!column_on_screen(at.x))
        return at;

    dot->offset = (uint16_t)playfield_offset(at.x, at.y);
    dot->covered = m->screen.playfield[dot->offset];
    playfield_paint(m, dot->offset, pixel_mask(at.x), ink);
    clock_spend(m, COST_DOT);
    /* Dots that share a byte must agree on what lay under them. */
    for (int other = COUNT_OF(m->dots) - 1; other >= 0; other--)
        if (other != number && m->dots[other].offset == dot->offset)
            dot->covered = m->dots[other].covered;
    return at;
}

/* A dot cannot be taken off, only moved to the lower left corner. */
void playfield_park_dot(Match *m, int number, Ink ink) {
    playfield_move_dot(m, number, point_at(0, BOTTOM_ROW), ink);
}
