/* Plays random matches against the core's API, legally and not. See docs/robustness.md.
 *
 * No expression here rolls the dice twice: compilers differ in the order of evaluation, and must
 * all play the same matches. */
#ifndef STRESS_H
#define STRESS_H

#include "classic/game.h"
#include "classic/items.h"

typedef struct {
    uint64_t state;
} Dice;

static inline uint32_t roll(Dice *dice) {
    dice->state = dice->state * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)(dice->state >> 32);
}

static inline int below(Dice *dice, int limit) {
    return (int)((uint64_t)roll(dice) * (uint32_t)limit >> 32);
}

static inline bool one_in(Dice *dice, int odds) {
    return below(dice, odds) == 0;
}

#define PICK(dice, ...)                                                                            \
    ((const int[]){__VA_ARGS__})[below(dice, sizeof((const int[]){__VA_ARGS__}) / sizeof(int))]

typedef struct {
    int action, item;
} Command;

/* Someone who holds a key down for a while, and likes the edges of everything. */
typedef struct {
    Command held;
    int repeats;
    int favourites[3]; /* items */
} Person;

void random_setup(Dice *dice, scorch_setup *setup);
void random_art(Dice *dice, scorch_art *art);
void scribble(Dice *dice, scorch_setup *setup, scorch_art *art);
Person random_person(Dice *dice);
Command legal_command(Dice *dice, Person *person, const scorch_game *game);
Command wild_command(Dice *dice);

uint64_t digest_bytes(uint64_t digest, const void *bytes, uint64_t count);
uint64_t digest_game(uint64_t digest, const scorch_game *game);

#endif
