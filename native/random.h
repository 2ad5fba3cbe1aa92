/* POKEY's RANDOM register, served from SplitMix64. */
#ifndef RANDOM_H
#define RANDOM_H

#include "step.h"

static inline uint8_t random_byte(Match *m) {
    uint64_t z = m->random_state += 0x9e3779b97f4a7c15u;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9u;
    z = (z ^ z >> 27) * 0x94d049bb133111ebu;
    m->draws++;
    return (uint8_t)((z ^ z >> 31) >> 56);
}

static inline bool random_top_bit(Match *m) {
    return random_byte(m) >> 7;
}

/* Draws until the bits in `mask` make a number below `limit`. */
static inline uint8_t random_masked_below(Match *m, int mask, int limit) {
    int value;
    do
        value = random_byte(m) & mask;
    while (value >= limit);
    return (uint8_t)value;
}

static inline uint8_t random_below(Match *m, int limit) {
    return random_masked_below(m, 0xff, limit);
}

/* `randomize`: both ends are included. */
static inline uint8_t random_between(Match *m, int low, int high) {
    return (uint8_t)(low + random_below(m, high - low + 1));
}

#endif
