#include "classic/strays.h"

#include "engine/terrain.h"

enum {
    TABLE_LENGTH = SCORCH_WIDTH + 1,
    COLUMN_SPOKEN_LINE = 2 * TABLE_LENGTH,
    COLUMN_LAST_DEAD,
    COLUMN_DEATHS,
    COLUMN_ANGLES,
    COLUMN_MUZZLE_LOW = COLUMN_ANGLES + SCORCH_MAX_PLAYERS,
};

_Static_assert(FIRST_STRAY_COLUMN == -SCORCH_MAX_PLAYERS * SCORCH_ITEMS, "the stocks lie before");
_Static_assert((int)LAST_STRAY_COLUMN == COLUMN_MUZZLE_LOW + 1, "the muzzle is the last word");

/* The byte that the original finds at this index of `mountaintable`, where the port has one. */
static uint8_t *height_cell(Game *g, int x) {
    if (x >= 0 && x < TABLE_LENGTH)
        return &g->field.ground[x];
    if (x < FIRST_STRAY_COLUMN || x >= COLUMN_MUZZLE_LOW)
        return NULL;
    if (x < 0) {
        int index = x - FIRST_STRAY_COLUMN;
        return &g->tanks[index / SCORCH_ITEMS].stock[index % SCORCH_ITEMS];
    }
    switch (x) {
    case COLUMN_SPOKEN_LINE: return &g->field.spoken_line;
    case COLUMN_LAST_DEAD: return &g->last_dead;
    case COLUMN_DEATHS: return &g->deaths;
    }
    return x < COLUMN_ANGLES ? &g->field.soil_front[x - TABLE_LENGTH]
                             : &g->tanks[x - COLUMN_ANGLES].angle;
}

uint8_t stray_height(Field *f, int x) {
    const uint8_t *cell = height_cell(game_of(f), x);
    if (cell)
        return *cell;
    return x == COLUMN_MUZZLE_LOW ? (uint8_t)f->muzzle.x : 0;
}

void raise_stray_height(Field *f, int x) {
    uint8_t *cell = height_cell(game_of(f), x);
    if (cell)
        (*cell)--;
    else if (x == COLUMN_MUZZLE_LOW)
        f->muzzle.x--;
}

/* An angle above 180 reads on into the tables that follow the sines in the original's memory. */
uint8_t stray_sine(int index) {
    static const uint8_t spacings_slides_shapes[] = {0, 0, 106, 80, 64, 53, 45, 1,  2,
                                                     3, 4, 5,   6,  7,  32, 36, 44, 40};
    static const uint8_t shopping_masks[] = {0x7f, 0xce, 0x00};
    if (index < COUNT_OF(spacings_slides_shapes))
        return spacings_slides_shapes[index];
    index -= COUNT_OF(spacings_slides_shapes);
    const scorch_item *item = &scorch_items[index % SCORCH_ITEMS];
    switch (index / SCORCH_ITEMS) {
    case 0: return (uint8_t)(item->price >> 8);
    case 1: return (uint8_t)item->price;
    case 2: return item->units;
    default: return shopping_masks[index % SCORCH_ITEMS];
    }
}
