#include "engine/terrain.h"

#include "engine/random.h"

void terrain_raise(Field *f, int x) {
    if (column_on_screen(x))
        f->ground[x]--;
    else
        cast_of(f)->raise_stray_height(f, x);
}

uint8_t terrain_peak(const Field *f, int left, int right) {
    uint8_t peak = SCORCH_HEIGHT;
    for (const uint8_t *height = &f->ground[left]; height <= &f->ground[right]; height++)
        peak = *height < peak ? *height : peak;
    return peak;
}

/* A straight stretch of the skyline. */
typedef struct {
    uint16_t slope; /* 8.8 */
    bool rising;
    int columns_left;
} Stretch;

static Stretch random_stretch(Field *f, int roughness) {
    static const uint16_t slope_masks[SCORCH_ROUGHNESSES] = {0x01f, 0x17f, 0x3ff, 0x57f, 0x7ff};
    uint8_t fraction = random_byte(f), whole = random_byte(f);
    Stretch stretch = {.slope = (whole << 8 | fraction) & slope_masks[roughness]};
    stretch.rising = random_top_bit(f);
    stretch.columns_left = (random_byte(f) & 15) + 3;
    return stretch;
}

/* `calculatemountains` */
void terrain_generate(Field *f, int roughness, const bool ledges[SCORCH_WIDTH]) {
    enum { MARGIN = 40, START = SCORCH_HEIGHT - MARGIN - 5 };
    uint16_t height = START << 8;
    Stretch stretch = {0};
    for (int x = 0; x < SCORCH_WIDTH; x++, stretch.columns_left--) {
        if (stretch.columns_left == 0)
            stretch = random_stretch(f, roughness);
        clock_spend_in_the_dark(f, COST_TERRAIN_COLUMN);
        f->ground[x] = (uint8_t)(height >> 8);
        if (ledges[x]) { /* `CheckTank` */
            stretch.slope = 0;
            stretch.columns_left = 7;
        }
        if (stretch.rising) {
            height -= stretch.slope;
            stretch.rising = height >> 8 >= MARGIN;
        } else {
            height += stretch.slope;
            stretch.rising = height >> 8 >= SCORCH_HEIGHT - MARGIN;
        }
    }
}

static void fill_bytes(Field *f, int x, int top, int end, Ink ink) {
    uint32_t cost = ink == SKY ? COST_SKY_BYTE : COST_GROUND_BYTE;
    int last = playfield_offset(x, end - 1);
    for (int offset = playfield_offset(x, top); offset <= last; offset += SCORCH_ROW_BYTES) {
        clock_spend(f, cost);
        playfield_put(f, offset, ink == SKY ? 0xff : 0);
    }
}

/* `DrawMountainLine` for eight columns: pixels down to the strip's deepest dip, bytes below it. */
void terrain_draw_strip(Field *f, int x, bool clear_sky) {
    int dip = 0;
    for (int column = x; column < x + 8; column++)
        if (f->ground[column] > dip)
            dip = f->ground[column];
    if (clear_sky) {
        playfield_plot_unclipped(f, x, 0, SKY);
        fill_bytes(f, x, 0, dip < SCORCH_HEIGHT ? dip + 1 : SCORCH_HEIGHT, SKY);
    }
    for (int column = x; column < x + 8; column++) {
        clock_spend(f, COST_MOUNTAIN_COLUMN);
        if (f->ground[column] == SCORCH_HEIGHT)
            continue;
        clock_spend(f, COST_PIXEL);
        for (int y = f->ground[column]; y <= dip; y++) {
            clock_spend(f, COST_MOUNTAIN_PIXEL);
            playfield_paint(f, playfield_offset(column, y), pixel_mask(column), SOIL);
        }
        if (column == x)
            fill_bytes(f, x, dip + 1, SCORCH_HEIGHT + 1, SOIL);
    }
}

/* `drawmountains` */
void terrain_draw(Field *f) {
    for (int x = 0; x < SCORCH_WIDTH; x += 8)
        terrain_draw_strip(f, x, false);
}
