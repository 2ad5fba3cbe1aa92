#include "playfield.h"

enum { STENCIL_SIZE = 8 };

/* `ClearScreen`, which takes one byte of the hidden row along. */
void playfield_clear(Match *m) {
    for (int offset = 0; offset <= SCORCH_HEIGHT * SCORCH_ROW_BYTES; offset++) {
        clock_spend_in_the_dark(m, COST_CLEAR_BYTE);
        screen_put(m, &m->screen.playfield[offset], 0xff);
    }
}

void playfield_blit_row(Match *m, int x, int y, uint8_t cut, uint8_t ink) {
    uint8_t *byte = playfield_byte(m, x, y);
    int shift = x & 7;
    screen_put(m, &byte[0], (byte[0] | cut >> shift) & ~(ink >> shift));
    screen_put(m, &byte[1], (byte[1] | cut << (8 - shift)) & ~(ink << (8 - shift)));
}

/* `TypeChar.Fast`. Rows off the playfield, which would overwrite the original's variables, are
 * left out. */
void playfield_stamp(Match *m, int stencil, int x, uint8_t y, Ink ink) {
    const scorch_stencil *shape = &m->art.stencils[stencil];
    clock_spend(m, COST_STENCIL + COST_STENCIL_SHIFT * (x & 7));
    for (int row = 0; row < STENCIL_SIZE; row++) {
        int row_y = y - (STENCIL_SIZE - 1) + row;
        if (row_y >= 0 && row_y <= SCORCH_HEIGHT)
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
    screen_put(m, &m->screen.playfield[dot->offset], dot->covered);
    if (at.y < 0 || at.y > BOTTOM_ROW)
        at.y = 0;
    if (!column_on_screen(at.x))
        return at;

    uint8_t *byte = playfield_byte(m, at.x, at.y);
    *dot = (scorch_dot){(uint16_t)(byte - m->screen.playfield), *byte};
    playfield_paint(m, byte, pixel_mask(at.x), ink);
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
