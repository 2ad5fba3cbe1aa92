#include "engine/heading.h"

#include "engine/cast.h"

/* `sintable` */
static const uint8_t SINES[] = {
    1,   4,   8,   13,  17,  22,  26,  31,  35,  40,  44,  48,  53,  57,  61,  66,  70,  74,  79,
    83,  87,  91,  95,  100, 104, 108, 112, 116, 120, 124, 128, 131, 135, 139, 143, 146, 150, 154,
    157, 161, 164, 167, 171, 174, 177, 181, 184, 187, 190, 193, 196, 198, 201, 204, 207, 209, 212,
    214, 217, 219, 221, 223, 226, 228, 230, 232, 233, 235, 237, 238, 240, 242, 243, 244, 246, 247,
    248, 249, 250, 251, 252, 252, 253, 254, 254, 255, 255, 255, 255, 255, 255};

static inline uint8_t sine(const Field *f, int degrees) {
    uint8_t index = (uint8_t)degrees;
    return index < COUNT_OF(SINES) ? SINES[index] : cast_of(f)->stray_sine(index - COUNT_OF(SINES));
}

Heading heading_of(const Field *f, uint8_t angle) {
    if (angle <= ANGLE_UP)
        return (Heading){SINES[ANGLE_UP - angle], SINES[angle], false};
    if (angle <= ANGLE_LEFT)
        return (Heading){SINES[angle - ANGLE_UP], SINES[ANGLE_LEFT - angle], true};
    return (Heading){sine(f, angle - ANGLE_UP), sine(f, ANGLE_LEFT - angle), true};
}
