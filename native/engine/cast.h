/* All that the engine knows of whoever stands on the field. A call brings a cast: the classic
 * game's is its tanks, and a mode's is a list of boxes. Actors are numbered from 0. */
#ifndef ENGINE_CAST_H
#define ENGINE_CAST_H

#include "engine/clock.h"

enum {
    NOBODY = -1,
    FIRE_REACH = 10, /* napalm has a flame on each column this near */
    HALF_FLAME = 4,
};

typedef struct scorch_cast {
    /* Who stops a shell at this pixel, or NOBODY. */
    int (*find)(Field *f, int x, uint8_t y);
    /* Raises each column's top until no actor can be found above it. */
    void (*outline)(Field *f, uint8_t tops[SCORCH_WIDTH]);
    /* Whether anyone stops a warhead that has fallen from `last_row` to `at`. `burst` comes as the
     * place on the ground below, and may be moved. */
    bool (*stop_warhead)(Field *f, int last_row, Point at, Point *burst);
    void (*after_warheads)(Field *f);

    /* A shell has hit an actor, which may move the impact. Returns whether the shell rebounds. */
    bool (*strike)(Field *f, int actor, Point *impact);
    void (*blast)(Field *f, Point centre, int radius);
    void (*burn)(Field *f, Point centre, int damage);
    /* A beam from the muzzle, which may have ended on NOBODY. */
    void (*beam)(Field *f, Point end, int actor, int damage);
    /* The two halves of a Stomp. */
    void (*jump)(Field *f, int height);
    void (*push)(Field *f, Point from, int reach);

    /* Actors that are drawn into the playfield leave it while the soil falls. */
    void (*erase)(Field *f);
    void (*draw)(Field *f);

    /* What lies beyond the engine's tables. The last two are reached only from a muzzle that is off
     * the screen and at an angle above 180, so a cast whose calls refuse those leaves them out. */
    uint8_t (*stray_height)(Field *f, int x);
    void (*raise_stray_height)(Field *f, int x);
    uint8_t (*stray_sine)(int index);
} Cast;

/* For an outline. The columns and the row may be off the screen. */
static inline void raise_tops(uint8_t tops[SCORCH_WIDTH], int left, int right, int row) {
    uint8_t top = (uint8_t)(row > 0 ? row : 0);
    for (int x = left > 0 ? left : 0; x <= right && x < SCORCH_WIDTH; x++)
        tops[x] = top < tops[x] ? top : tops[x];
}

static inline const Cast *cast_of(const Field *f) {
    return f->call.cast;
}

static inline int cast_find(Field *f, int x, uint8_t y) {
    clock_spend(f, f->call.search_cost);
    return cast_of(f)->find(f, x, y);
}

#endif
