/* What follows a shot: soil and tanks fall, and the dead take their leave. */
#ifndef CLASSIC_AFTERMATH_H
#define CLASSIC_AFTERMATH_H

#include "classic/game.h"

/* After any detonation. */
void aftermath_settle(Game *g);

/* After a miss too: a mover whose weapon has run out goes back to the Baby Missile. */
void aftermath_rearm(Game *g);

void aftermath_play_deaths(Game *g);
void aftermath_seppuku(Game *g);

#endif
