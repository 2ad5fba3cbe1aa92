/* Weapons that add or remove soil and hurt nobody. */
#include "circle.h"
#include "random.h"
#include "soil.h"
#include "text.h"
#include "weapons/weapons.h"

/* `xriotbomb` */
void riot_bomb_clear(Match *m, Point at, int radius) {
    soil_widen_range(m, at.x, radius);
    sound_effect(m, EFFECT_RIOT);
    for (int ring = 0; ring < radius; ring++)
        circle_draw(m, at, (uint8_t)ring, SKY);
}

/* `xdirt`: each ring is drawn twice, a row apart, to close the gaps between rings. */
void dirt_ball_heap(Match *m, Point at, int radius) {
    soil_widen_range(m, at.x, radius);
    sound_effect(m, EFFECT_DIRT);
    for (int ring = 1; ring < radius; ring++) {
        circle_draw(m, at, (uint8_t)ring, SOIL);
        circle_draw(m, point_at(at.x, at.y + 1), (uint8_t)ring, SOIL);
    }
}

/* `ofdirt`: paints half the pixels of a wedge that opens upwards, as far as the top row. */
static void spray_wedge(Match *m, Point apex, int height, Ink ink) {
    soil_widen_range(m, apex.x, height);
    for (int row = 0; row < height && row <= (uint8_t)apex.y; row++) {
        clock_wait_frames(m, 1);
        for (int x = apex.x - row; x <= apex.x + row; x++) {
            clock_spend(m, COST_WEDGE_PIXEL);
            if (random_byte(m) & 1)
                playfield_plot(m, x, apex.y - row, ink);
        }
    }
}

void riot_wedge_clear(Match *m, Point at, int height) {
    sound_effect(m, EFFECT_RIOT);
    spray_wedge(m, at, height, SKY);
}

void dirt_wedge_heap(Match *m, Point at, int height) {
    sound_effect(m, EFFECT_DIRT_CHARGE);
    spray_wedge(m, at, height, SOIL);
}

/* Only the low byte of y counts, so a tunnel that leaves the bottom can come back at the top. */
static void bite(Match *m, int first_stencil, Point at) {
    int stencil = first_stencil + (random_byte(m) >> 1 & 3);
    clock_spend(m, COST_BITE);
    playfield_stamp_if_inside(m, stencil, at.x, (uint8_t)at.y, SKY);
}

/* `xdigger`: even tunnels go left and odd ones right, each wandering up and down. */
static void dig(Match *m, Point at, int tunnels, int first_stencil) {
    enum { MOST_TUNNELS = 8, BITES = 14, BITE_WIDTH = 4 };
    Point heads[MOST_TUNNELS];
    for (int n = 0; n < tunnels; n++)
        heads[n] = at;
    bite(m, first_stencil, at);
    soil_widen_range(m, at.x + BITE_WIDTH, (BITES + 1) * BITE_WIDTH);
    for (int step = 0; step < BITES; step++) {
        for (int n = tunnels - 1; n >= 0; n--) {
            uint8_t wander = random_byte(m);
            heads[n].x += n % 2 ? BITE_WIDTH : -BITE_WIDTH;
            heads[n].y += wander & 0x80 ? -(wander & 7) : wander & 7;
        }
        for (int n = tunnels - 1; n >= 0; n--)
            bite(m, first_stencil, heads[n]);
    }
}

void digger_dig(Match *m, Point at, int tunnels) {
    sound_effect(m, EFFECT_DIGGER);
    dig(m, at, tunnels, STENCIL_DIGGER);
}

void sandhog_dig(Match *m, Point at, int tunnels) {
    sound_effect(m, EFFECT_SANDHOG);
    dig(m, at, tunnels, STENCIL_SANDHOG);
}

/* Up to 16 pixels either way, with the carries that the original's 8-bit sums leave in. */
static uint8_t scatter_height(Match *m, int y) {
    int sum = (uint8_t)y + (random_byte(m) & 31) + (y >= 0);
    return (uint8_t)(sum - 16 - (sum <= 255));
}

/* `propaganda` */
void propaganda_scatter(Match *m, Point at, int slogans) {
    enum { REACH = 80, PAUSE = 14 };
    soil_widen_range(m, at.x, REACH);
    for (int n = 0; n < slogans; n++) {
        sound_effect(m, EFFECT_DIGGER);
        m->spoken_line = random_below(m, SLOGANS);
        const scorch_line *slogan = text_spoken_line(m, m->spoken_line);
        Point place = text_place(m, slogan, at.x);
        uint8_t y = scatter_height(m, place.y);
        text_draw(m, slogan, place.x + (random_byte(m) & 7) - 4, y, SOIL);
        clock_wait_frames(m, PAUSE);
    }
}
