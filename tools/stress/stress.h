/* Plays random matches against the core's API, legally and not. See docs/verification.md.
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

typedef struct {
    uint64_t refused_setups, finished, commands, refusals, full_timelines, scenes;
    uint64_t shots, past_180, muzzle_outside, dirt_outside, soil_on_top;
    uint64_t own_maps, own_arsenals, field_shots, field_refusals, touches;
} Tally;

/* inputs.c */
int random_between_ends(Dice *dice, int least, int most);
void random_heights(Dice *dice, uint8_t *heights, int top);
void random_setup(Dice *dice, scorch_setup *setup);
void random_art(Dice *dice, scorch_art *art);
void scribble(Dice *dice, scorch_setup *setup, scorch_art *art);
Person random_person(Dice *dice);
Command legal_command(Dice *dice, Person *person, const scorch_game *game);
Command wild_command(Dice *dice);

/* checks.c */
#define REQUIRE(condition) require(condition, #condition, __FILE__, __LINE__)
void require(bool holds, const char *condition, const char *file, int line);

/* The events must be in order, and turn the screen as it was into the screen as it is. */
void check_timeline(const scorch_timeline *timeline, const scorch_field *before,
                    const scorch_field *after);

/* field.c: makes the modes' calls, and returns the digest with their results added. */
uint64_t play_field(Dice *dice, const scorch_art *art, uint64_t digest, Tally *tally);

/* agents.c: makes the calls for learning agents, and returns the digest likewise. */
uint64_t look_as_an_agent(Dice *dice, const scorch_game *game, uint64_t digest);

/* digest.c */
#define DIGEST(digest, object) digest_bytes(digest, &(object), sizeof(object))
uint64_t digest_field(uint64_t digest, const scorch_field *field);
uint64_t digest_bytes(uint64_t digest, const void *bytes, uint64_t count);
uint64_t digest_game(uint64_t digest, const scorch_game *game);

#endif
