/* Weapons that add or remove soil and hurt nobody. */
#include "engine/circle.h"
#include "engine/random.h"
#include "engine/soil.h"
#include "engine/text.h"
#include "engine/weapons/weapons.h"

/* `xriotbomb` */
void riot_bomb_clear(Field *f, Point at, int radius) {
    soil_widen_range(f, at.x, radius);
    sound_effect(f, EFFECT_RIOT);
    for (int ring = 0; ring < radius; ring++)
        circle_draw(f, at, (uint8_t)ring, SKY);
}

/* `xdirt`: each ring is drawn twice, a row apart, to close the gaps between rings. */
void dirt_ball_heap(Field *f, Point at, int radius) {
    soil_widen_range(f, at.x, radius);
    sound_effect(f, EFFECT_DIRT);
    for (int ring = 1; ring < radius; ring++) {
        circle_draw(f, at, (uint8_t)ring, SOIL);
        circle_draw(f, point_at(at.x, at.y + 1), (uint8_t)ring, SOIL);
    }
}

/* `ofdirt`: paints half the pixels of a wedge that opens upwards, as far as the top row. */
static void spray_wedge(Field *f, Point apex, int height, Ink ink) {
    soil_widen_range(f, apex.x, height);
    for (int row = 0; row < height && row <= (uint8_t)apex.y; row++) {
        clock_wait_frames(f, 1);
        for (int x = apex.x - row; x <= apex.x + row; x++) {
            clock_spend(f, COST_WEDGE_PIXEL);
            if (random_byte(f) & 1)
                playfield_plot(f, x, apex.y - row, ink);
        }
    }
}

void riot_wedge_clear(Field *f, Point at, int height) {
    sound_effect(f, EFFECT_RIOT);
    spray_wedge(f, at, height, SKY);
}

void dirt_wedge_heap(Field *f, Point at, int height) {
    sound_effect(f, EFFECT_DIRT_CHARGE);
    spray_wedge(f, at, height, SOIL);
}

/* Only the low byte of y counts, so a tunnel that leaves the bottom can come back at the top. */
static void bite(Field *f, int first_stencil, Point at) {
    int stencil = first_stencil + (random_byte(f) >> 1 & 3);
    clock_spend(f, COST_BITE);
    playfield_stamp_if_inside(f, stencil, at.x, (uint8_t)at.y, SKY);
}

/* `xdigger`: even tunnels go left and odd ones right, each wandering up and down. */
static void dig(Field *f, Point at, int tunnels, int first_stencil) {
    enum { BITES = 14, BITE_WIDTH = 4 };
    Point heads[MOST_TUNNELS];
    for (int n = 0; n < tunnels; n++)
        heads[n] = at;
    bite(f, first_stencil, at);
    soil_widen_range(f, at.x + BITE_WIDTH, (BITES + 1) * BITE_WIDTH);
    for (int step = 0; step < BITES; step++) {
        for (int n = tunnels - 1; n >= 0; n--) {
            uint8_t wander = random_byte(f);
            heads[n].x += n % 2 ? BITE_WIDTH : -BITE_WIDTH;
            heads[n].y += wander & 0x80 ? -(wander & 7) : wander & 7;
        }
        for (int n = tunnels - 1; n >= 0; n--)
            bite(f, first_stencil, heads[n]);
    }
}

void digger_dig(Field *f, Point at, int tunnels) {
    sound_effect(f, EFFECT_DIGGER);
    dig(f, at, tunnels, STENCIL_DIGGER);
}

void sandhog_dig(Field *f, Point at, int tunnels) {
    sound_effect(f, EFFECT_SANDHOG);
    dig(f, at, tunnels, STENCIL_SANDHOG);
}

/* Up to 16 pixels either way, with the carries that the original's 8-bit sums leave in. */
static uint8_t scatter_height(Field *f, int y) {
    int sum = (uint8_t)y + (random_byte(f) & 31) + (y >= 0);
    return (uint8_t)(sum - 16 - (sum <= 255));
}

/* `propaganda` */
void propaganda_scatter(Field *f, Point at, int slogans) {
    enum { REACH = 80, PAUSE = 14 };
    soil_widen_range(f, at.x, REACH);
    for (int n = 0; n < slogans; n++) {
        sound_effect(f, EFFECT_DIGGER);
        f->spoken_line = random_below(f, SLOGANS);
        const scorch_line *slogan = text_spoken_line(f, f->spoken_line);
        Point place = text_place(f, slogan, at.x);
        uint8_t y = scatter_height(f, place.y);
        text_draw(f, slogan, place.x + (random_byte(f) & 7) - 4, y, SOIL);
        clock_wait_frames(f, PAUSE);
    }
}
