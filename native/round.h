/* The course of a match: shops, rounds and results. Each function runs on to the next phase. */
#ifndef ROUND_H
#define ROUND_H

#include "step.h"

void round_begin_match(Match *m);
void round_leave_shop(Match *m);
void round_leave_equipment(Match *m);

/* From the top of the round's loop to the next turn, or to the round's end. */
void round_continue(Match *m);

/* The same, once the mover is done: deaths are played and the turn passes on. */
void round_finish_turn(Match *m);

void round_show_results(Match *m);
void round_leave_results(Match *m);
void round_end_game(Match *m);

bool round_is_last(const Match *m);
void round_change_wind(Match *m);
void round_lay_out(Match *m);

#endif
