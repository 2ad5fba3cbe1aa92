/* What follows a shot: soil and tanks fall, and the dead take their leave. */
#ifndef AFTERMATH_H
#define AFTERMATH_H

#include "step.h"

/* After any detonation. */
void aftermath_settle(Match *m);

/* After a miss too: a mover whose weapon has run out goes back to the Baby Missile. */
void aftermath_rearm(Match *m);

void aftermath_play_deaths(Match *m);
void aftermath_seppuku(Match *m);

#endif
