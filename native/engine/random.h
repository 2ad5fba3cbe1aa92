/* POKEY's RANDOM register, served from SplitMix64. */
#ifndef ENGINE_RANDOM_H
#define ENGINE_RANDOM_H

#include "engine/field.h"

static inline uint8_t random_byte(Field *f) {
    uint64_t z = f->random_state += 0x9e3779b97f4a7c15u;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9u;
    z = (z ^ z >> 27) * 0x94d049bb133111ebu;
    f->draws++;
    return (uint8_t)((z ^ z >> 31) >> 56);
}

static inline bool random_top_bit(Field *f) {
    return random_byte(f) >> 7;
}

/* Draws until the bits in `mask` make a number below `limit`. */
static inline uint8_t random_masked_below(Field *f, int mask, int limit) {
    int value;
    do
        value = random_byte(f) & mask;
    while (value >= limit);
    return (uint8_t)value;
}

static inline uint8_t random_below(Field *f, int limit) {
    return random_masked_below(f, 0xff, limit);
}

/* `randomize`: both ends are included. */
static inline uint8_t random_between(Field *f, int low, int high) {
    return (uint8_t)(low + random_below(f, high - low + 1));
}

#endif
