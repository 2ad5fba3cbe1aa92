/* A call on a game: the engine runs with the tanks as its cast. */
#ifndef CLASSIC_CALL_H
#define CLASSIC_CALL_H

#include "classic/game.h"

/* `undo` is room in which the game is kept, in case the timeline turns out too small. */
void call_begin(Game *g, Game *undo, scorch_timeline *timeline);
scorch_status call_end(Game *g, const Game *undo);

#endif
