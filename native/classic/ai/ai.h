/* The computer's play. All of it acts for the mover. */
#ifndef CLASSIC_AI_AI_H
#define CLASSIC_AI_AI_H

#include "classic/game.h"

typedef struct {
    int seat; /* the mover's own, if there is nobody to aim at */
    bool rightwards;
    uint8_t distance; /* in fours of pixels; set by ai_nearest_target only */
} Target;

/* levels.c: chooses defence, weapon, force and g->aim_angle. */
void ai_plan_shot(Game *g);

/* shopping.c */
void ai_shop(Game *g);

/* targets.c */
uint8_t ai_coarse_column(int x);
bool ai_may_target(const Game *g, int seat);
Target ai_target_at(Game *g, int seat);
Target ai_nearest_target(Game *g);
Target ai_weakest_target(Game *g, int computer_handicap);

/* aim.c: trial flights leave an angle in g->aim_angle and a force in the shell. */
typedef struct {
    int target, impact_x; /* of the last trial */
} Aim;

Aim ai_aim(Game *g, Target target);
Aim ai_aim_at_anyone(Game *g, Target first_choice);
void ai_random_force(Game *g, int low, int high);

/* Turns the barrel to g->aim_angle a degree at a time, cutting whatever is in its way. */
void ai_turn_barrel(Game *g);

#endif
