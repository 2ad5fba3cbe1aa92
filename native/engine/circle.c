#include "engine/circle.h"

static inline void plot_four_ways(Field *f, Point centre, int dx, int dy, Ink ink) {
    /* When a centre left of the screen reaches onto it, the sum's carry strays into y. */
    int carry = centre.x < 0 && centre.x + dx >= 0;
    int below = centre.y + dy + carry, above = centre.y - dy;
    playfield_plot(f, centre.x + dx, below, ink);
    playfield_plot(f, centre.x + dx, above, ink);
    playfield_plot(f, centre.x - dx, above, ink);
    playfield_plot(f, centre.x - dx, below, ink);
}

/* `circle` */
void circle_draw(Field *f, Point centre, uint8_t radius, Ink ink) {
    uint8_t near = 0, far = radius, error = radius;
    clock_spend(f, COST_CIRCLE);
    while (near < far) {
        clock_spend(f, COST_CIRCLE_STEP);
        plot_four_ways(f, centre, near, far, ink);
        plot_four_ways(f, centre, far, near, ink);
        if (far >= error)
            error -= --far;
        error += ++near;
    }
}
