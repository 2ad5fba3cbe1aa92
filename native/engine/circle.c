#include "engine/circle.h"

static inline void plot(Field *f, int x, int y, Ink ink, bool inside) {
    clock_spend(f, COST_CLIP);
    if (inside || playfield_holds(x, y))
        playfield_plot_unclipped(f, x, y, ink);
}

static inline void plot_four_ways(Field *f, Point centre, int dx, int dy, Ink ink, bool inside) {
    /* When a centre left of the screen reaches onto it, the sum's carry strays into y. */
    int carry = !inside && centre.x < 0 && centre.x + dx >= 0;
    int below = centre.y + dy + carry, above = centre.y - dy;
    plot(f, centre.x + dx, below, ink, inside);
    plot(f, centre.x + dx, above, ink, inside);
    plot(f, centre.x - dx, above, ink, inside);
    plot(f, centre.x - dx, below, ink, inside);
}

static inline void draw(Field *f, Point centre, uint8_t radius, Ink ink, bool inside) {
    uint8_t near = 0, far = radius, error = radius;
    clock_spend(f, COST_CIRCLE);
    while (near < far) {
        clock_spend(f, COST_CIRCLE_STEP);
        plot_four_ways(f, centre, near, far, ink, inside);
        plot_four_ways(f, centre, far, near, ink, inside);
        if (far >= error)
            error -= --far;
        error += ++near;
    }
}

/* `circle`. Most need no clipping and no timeline, and the compiler makes a quicker copy of `draw`
 * for those. */
void circle_draw(Field *f, Point centre, uint8_t radius, Ink ink) {
    if (!f->call.timeline && playfield_holds(centre.x - radius, centre.y - radius) &&
        playfield_holds(centre.x + radius, centre.y + radius))
        draw(f, centre, radius, ink, true);
    else
        draw(f, centre, radius, ink, false);
}
