#include "engine/line.h"

void line_draw(Field *f, Point from, Point to, Ink ink) {
    for (Line line = line_start(f, from, to); line_next(f, &line);)
        playfield_plot(f, line.x, line.y, ink);
}

int line_measure(Field *f, Point from, Point to) {
    Line line = line_start(f, from, to);
    if (!line_is_drawable(from, to))
        return LINE_NOT_DRAWN;
    if (f->debug)
        line_draw(f, from, to, SOIL);
    else
        clock_spend(f, (uint32_t)line.longer * COST_LINE_PIXEL);
    return line.longer > 0 ? line.longer - 1 : 0;
}
