#include "heading.h"

/* `sintable` */
static const uint8_t SINES[] = {
    1,   4,   8,   13,  17,  22,  26,  31,  35,  40,  44,  48,  53,  57,  61,  66,  70,  74,  79,
    83,  87,  91,  95,  100, 104, 108, 112, 116, 120, 124, 128, 131, 135, 139, 143, 146, 150, 154,
    157, 161, 164, 167, 171, 174, 177, 181, 184, 187, 190, 193, 196, 198, 201, 204, 207, 209, 212,
    214, 217, 219, 221, 223, 226, 228, 230, 232, 233, 235, 237, 238, 240, 242, 243, 244, 246, 247,
    248, 249, 250, 251, 252, 252, 253, 254, 254, 255, 255, 255, 255, 255, 255};

/* An angle above 180 reads on into the tables that follow the sines in the original's memory. */
static uint8_t beyond_sines(int index) {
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

static uint8_t sine(int degrees) {
    uint8_t index = (uint8_t)degrees;
    return index < COUNT_OF(SINES) ? SINES[index] : beyond_sines(index - COUNT_OF(SINES));
}

Heading heading_of(uint8_t angle) {
    if (angle > ANGLE_UP)
        return (Heading){sine(angle - ANGLE_UP), sine(ANGLE_LEFT - angle), true};
    return (Heading){sine(ANGLE_UP - angle), sine(angle), false};
}
