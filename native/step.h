/* What every part of the core shares: short names, and the step that a call works on. */
#ifndef STEP_H
#define STEP_H

#include <stddef.h>

#include "scorch.h"

typedef scorch_match Match;
typedef scorch_tank Tank;
typedef scorch_point Point;

/* A call works on a copy of the match, so that it can fail cleanly. Every Match inside the core is
 * the first member of a Step, which lets the timeline travel with it and the state hold no
 * pointer. */
typedef struct {
    Match match;
    scorch_timeline *timeline;
} Step;

void step_begin(Step *step, const Match *match, scorch_timeline *timeline);
scorch_status step_commit(const Step *step, Match *match);

static inline scorch_timeline *step_timeline(Match *m) {
    return ((Step *)m)->timeline;
}

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

static inline Point point_at(int x, int y) {
    return (Point){(int16_t)x, (int16_t)y};
}

static inline int player_count(const Match *m) {
    return m->setup.player_count;
}

static inline Tank *mover(Match *m) {
    return &m->tanks[m->mover];
}

static inline uint8_t next_seat(const Match *m) {
    return m->order[m->order_position];
}

static inline int seat_of(const Match *m, const Tank *tank) {
    return (int)(tank - m->tanks);
}

static inline int level_of(const Match *m, const Tank *tank) {
    return m->setup.players[seat_of(m, tank)].level;
}

static inline int team_of(int seat) {
    return seat % 2;
}

#endif
