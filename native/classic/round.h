/* The course of a game: shops, rounds and results. Each function runs on to the next phase. */
#ifndef CLASSIC_ROUND_H
#define CLASSIC_ROUND_H

#include "classic/game.h"

void round_begin_game(Game *g);
void round_leave_shop(Game *g);
void round_leave_equipment(Game *g);

/* From the top of the round's loop to the next turn, or to the round's end. */
void round_continue(Game *g);

/* The same, once the mover is done: deaths are played and the turn passes on. */
void round_finish_turn(Game *g);

void round_show_results(Game *g);
void round_leave_results(Game *g);
void round_end_game(Game *g);

void round_change_wind(Game *g);
void round_lay_out(Game *g);

#endif
