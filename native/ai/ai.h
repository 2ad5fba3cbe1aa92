/* The computer's play. All of it acts for the mover. */
#ifndef AI_AI_H
#define AI_AI_H

#include "step.h"

typedef struct {
    int seat; /* the mover's own, if there is nobody to aim at */
    bool rightwards;
    uint8_t distance; /* in fours of pixels; set by ai_nearest_target only */
} Target;

/* levels.c: chooses defence, weapon, force and m->aim_angle. */
void ai_plan_shot(Match *m);

/* shopping.c */
void ai_shop(Match *m);

/* targets.c */
uint8_t ai_coarse_column(int x);
bool ai_may_target(const Match *m, int seat);
Target ai_target_at(Match *m, int seat);
Target ai_nearest_target(Match *m);
Target ai_weakest_target(Match *m, int computer_handicap);

/* aim.c: trial flights leave an angle in m->aim_angle and a force in the shell. */
typedef struct {
    int target, impact_x; /* of the last trial */
} Aim;

Aim ai_aim(Match *m, Target target);
Aim ai_aim_at_anyone(Match *m, Target first_choice);
void ai_random_force(Match *m, int low, int high);

/* Turns the barrel to m->aim_angle a degree at a time, cutting whatever is in its way. */
void ai_turn_barrel(Match *m);

#endif
