#include "line.h"

void line_draw(Match *m, Point from, Point to, Ink ink) {
    for (Line line = line_start(m, from, to); line_next(m, &line);)
        playfield_plot(m, line.x, line.y, ink);
}

int line_measure(Match *m, Point from, Point to) {
    Line line = line_start(m, from, to);
    if (!line_is_drawable(from, to))
        return LINE_NOT_DRAWN;
    if (m->debug)
        line_draw(m, from, to, SOIL);
    else
        clock_spend(m, (uint32_t)line.longer * COST_LINE_PIXEL);
    return line.longer > 0 ? line.longer - 1 : 0;
}
