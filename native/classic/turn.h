/* One tank's turn. It knows nothing of the round that it is part of. */
#ifndef CLASSIC_TURN_H
#define CLASSIC_TURN_H

#include "classic/game.h"

/* What happens before every turn, even that of a dead tank. */
void turn_call_next_tank(Game *g);

/* These two return whether the turn is over. If it is not, they have set the phase. */
bool turn_begin(Game *g);
bool turn_fire(Game *g);

void turn_hover(Game *g, int direction);
void turn_land(Game *g);

#endif
