/* What every part of the classic game shares: short names, and who is who. */
#ifndef CLASSIC_GAME_H
#define CLASSIC_GAME_H

#include "classic/scorch.h"
#include "engine/field.h"

typedef scorch_game Game;
typedef scorch_tank Tank;

_Static_assert(offsetof(Game, field) == 0, "a game and its field have one address");
_Static_assert((int)SCORCH_MAX_PLAYERS == (int)SCORCH_TINTS, "each tank has a tint");

static inline Game *game_of(Field *f) {
    return (Game *)f;
}

static inline int player_count(const Game *g) {
    return g->setup.player_count;
}

static inline Tank *mover(Game *g) {
    return &g->tanks[g->mover];
}

static inline uint8_t next_seat(const Game *g) {
    return g->order[g->order_position];
}

static inline int seat_of(const Game *g, const Tank *tank) {
    return (int)(tank - g->tanks);
}

static inline int level_of(const Game *g, const Tank *tank) {
    return g->setup.players[seat_of(g, tank)].level;
}

static inline int team_of(int seat) {
    return seat % 2;
}

static inline bool is_last_round(const Game *g) {
    return g->round == 10 * (g->setup.options.rounds + 1);
}

static inline const scorch_figures *figures_of(const Game *g, int item) {
    return &g->setup.arsenal.items[item];
}

#endif
