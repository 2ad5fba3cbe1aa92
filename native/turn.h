/* One tank's turn. All but the first function run on to the next phase. */
#ifndef TURN_H
#define TURN_H

#include "step.h"

/* What happens before every turn, even that of a dead tank. */
void turn_call_next_tank(Match *m);

void turn_begin(Match *m);
void turn_fire(Match *m);
void turn_hover(Match *m, int direction);
void turn_land(Match *m);

#endif
