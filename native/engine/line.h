/* `draw`: the original's one line routine, which draws, measures and looks for collisions. */
#ifndef ENGINE_LINE_H
#define ENGINE_LINE_H

#include <stdlib.h>

#include "engine/playfield.h"

/* A Bresenham walk. It takes its sideways step before each pixel and stops one short of the end. */
typedef struct {
    int x, y;
    int pixels_left;
    int error, longer, shorter;
    int along_x, along_y, aside_x, aside_y;
} Line;

enum { LINE_NOT_DRAWN = 0xffff };

/* A line with an end above or beside the screen is left out whole. */
static inline bool line_is_drawable(Point from, Point to) {
    return from.y >= 0 && to.y >= 0 && column_on_screen(from.x) && column_on_screen(to.x);
}

static inline Line line_start(Field *f, Point from, Point to) {
    Line line = {.x = from.x, .y = from.y};
    clock_spend(f, COST_LINE_CLIP);
    if (!line_is_drawable(from, to))
        return line;
    clock_spend(f, COST_LINE_SETUP);
    int width = abs(to.x - from.x), height = abs(to.y - from.y);
    int sign_x = from.x < to.x ? 1 : -1, sign_y = from.y < to.y ? 1 : -1;
    if (width >= height) {
        line.longer = width, line.shorter = height;
        line.along_x = sign_x, line.aside_y = sign_y;
    } else {
        line.longer = height, line.shorter = width;
        line.along_y = sign_y, line.aside_x = sign_x;
    }
    line.x -= line.along_x;
    line.y -= line.along_y;
    line.pixels_left = line.longer;
    line.error = 2 * line.shorter - line.longer;
    return line;
}

/* Moves to the next pixel, if there is one. */
static inline bool line_next(Field *f, Line *line) {
    if (line->pixels_left == 0)
        return false;
    line->pixels_left--;
    clock_spend(f, COST_LINE_PIXEL);
    line->x += line->along_x;
    line->y += line->along_y;
    if (line->error >= 0) {
        line->error -= 2 * line->longer;
        line->x += line->aside_x;
        line->y += line->aside_y;
    }
    line->error += 2 * line->shorter;
    return true;
}

void line_draw(Field *f, Point from, Point to, Ink ink);

/* The game's idea of distance: one less than the line's pixels, or LINE_NOT_DRAWN. */
int line_measure(Field *f, Point from, Point to);

#endif
