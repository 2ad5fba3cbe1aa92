#include "terrain.h"

#include "random.h"

enum {
    TABLE_LENGTH = SCORCH_WIDTH + 1,
    COLUMN_SPOKEN_LINE = 2 * TABLE_LENGTH,
    COLUMN_LAST_DEAD,
    COLUMN_DEATHS,
    COLUMN_ANGLES,
    COLUMN_MUZZLE_LOW = COLUMN_ANGLES + SCORCH_MAX_PLAYERS,
};

/* The byte that the original finds at this index of `mountaintable`, where the port has one. */
static uint8_t *height_cell(Match *m, int x) {
    if (x >= 0 && x < TABLE_LENGTH)
        return &m->ground[x];
    if (x < FIRST_KNOWN_COLUMN || x >= COLUMN_MUZZLE_LOW)
        return NULL;
    if (x < 0) {
        int index = x - FIRST_KNOWN_COLUMN;
        return &m->tanks[index / SCORCH_ITEMS].stock[index % SCORCH_ITEMS];
    }
    switch (x) {
    case COLUMN_SPOKEN_LINE: return &m->spoken_line;
    case COLUMN_LAST_DEAD: return &m->last_dead;
    case COLUMN_DEATHS: return &m->deaths;
    }
    return x < COLUMN_ANGLES ? &m->soil_front[x - TABLE_LENGTH]
                             : &m->tanks[x - COLUMN_ANGLES].angle;
}

uint8_t terrain_height_beyond(Match *m, int x) {
    const uint8_t *cell = height_cell(m, x);
    if (cell)
        return *cell;
    return x == COLUMN_MUZZLE_LOW ? (uint8_t)m->muzzle.x : 0;
}

void terrain_raise(Match *m, int x) {
    uint8_t *cell = height_cell(m, x);
    if (cell)
        (*cell)--;
    else if (x == COLUMN_MUZZLE_LOW)
        m->muzzle.x--;
}

uint8_t terrain_peak(const Match *m, int left, int right) {
    uint8_t peak = SCORCH_HEIGHT;
    for (const uint8_t *height = &m->ground[left]; height <= &m->ground[right]; height++)
        peak = *height < peak ? *height : peak;
    return peak;
}

/* `placetanks`: evenly spaced in a random order, then each nudged. */
void terrain_place_tanks(Match *m) {
    int players = player_count(m), spacing = SCORCH_WIDTH / (players + 1);
    for (int seat = 0; seat < SCORCH_MAX_PLAYERS; seat++)
        m->tanks[seat].x = m->tanks[seat].y = 0;
    for (int placed = 0; placed < players;) {
        Tank *tank = &m->tanks[random_masked_below(m, 7, players)];
        if (tank->x == 0)
            tank->x = (int16_t)(++placed * spacing);
    }
    for (int seat = 0; seat < players; seat++)
        m->tanks[seat].x += (random_byte(m) & 31) - 15;
}

/* A straight stretch of the skyline. */
typedef struct {
    uint16_t slope; /* 8.8 */
    bool rising;
    int columns_left;
} Stretch;

static Stretch random_stretch(Match *m) {
    static const uint16_t slope_masks[SCORCH_CHOICES] = {0x01f, 0x17f, 0x3ff, 0x57f, 0x7ff};
    uint8_t fraction = random_byte(m), whole = random_byte(m);
    Stretch stretch = {.slope = (whole << 8 | fraction) & slope_masks[m->mountain]};
    stretch.rising = random_top_bit(m);
    stretch.columns_left = (random_byte(m) & 15) + 3;
    return stretch;
}

/* `CheckTank`: a tank that starts in this column is set down, on a ledge of its own. */
static void make_ledge(Match *m, int x, Stretch *stretch) {
    for (int seat = 0; seat < player_count(m); seat++) {
        if (m->tanks[seat].x == x) {
            m->tanks[seat].y = m->ground[x];
            stretch->slope = 0;
            stretch->columns_left = 7;
        }
    }
}

/* `calculatemountains` */
void terrain_generate(Match *m) {
    enum { MARGIN = 40, START = SCORCH_HEIGHT - MARGIN - 5 };
    uint16_t height = START << 8;
    Stretch stretch = {0};
    for (int x = 0; x < SCORCH_WIDTH; x++, stretch.columns_left--) {
        if (stretch.columns_left == 0)
            stretch = random_stretch(m);
        clock_spend_in_the_dark(m, COST_TERRAIN_COLUMN);
        m->ground[x] = (uint8_t)(height >> 8);
        make_ledge(m, x, &stretch);
        if (stretch.rising) {
            height -= stretch.slope;
            stretch.rising = height >> 8 >= MARGIN;
        } else {
            height += stretch.slope;
            stretch.rising = height >> 8 >= SCORCH_HEIGHT - MARGIN;
        }
    }
}

static void fill_bytes(Match *m, int x, int top, int end, Ink ink) {
    for (int y = top; y < end; y++) {
        clock_spend(m, ink == SKY ? COST_SKY_BYTE : COST_GROUND_BYTE);
        playfield_paint(m, playfield_offset(x, y), 0xff, ink);
    }
}

/* `DrawMountainLine` for eight columns: pixels down to the strip's deepest dip, bytes below it. */
void terrain_draw_strip(Match *m, int x, bool clear_sky) {
    int dip = 0;
    for (int column = x; column < x + 8; column++)
        if (m->ground[column] > dip)
            dip = m->ground[column];
    if (clear_sky) {
        playfield_plot_unclipped(m, x, 0, SKY);
        fill_bytes(m, x, 0, dip < SCORCH_HEIGHT ? dip + 1 : SCORCH_HEIGHT, SKY);
    }
    for (int column = x; column < x + 8; column++) {
        clock_spend(m, COST_MOUNTAIN_COLUMN);
        if (m->ground[column] == SCORCH_HEIGHT)
            continue;
        clock_spend(m, COST_PIXEL);
        for (int y = m->ground[column]; y <= dip; y++) {
            clock_spend(m, COST_MOUNTAIN_PIXEL);
            playfield_paint(m, playfield_offset(column, y), pixel_mask(column), SOIL);
        }
        if (column == x)
            fill_bytes(m, x, dip + 1, SCORCH_HEIGHT + 1, SOIL);
    }
}

/* `drawmountains` */
void terrain_draw(Match *m) {
    for (int x = 0; x < SCORCH_WIDTH; x += 8)
        terrain_draw_strip(m, x, false);
}
