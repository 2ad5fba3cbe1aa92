/* Money, points and ranking. */
#ifndef CLASSIC_ECONOMY_H
#define CLASSIC_ECONOMY_H

#include "classic/game.h"

bool economy_can_afford(const Game *g, const Tank *tank, int item);
void economy_buy(Game *g, Tank *tank, int item);

/* A tank that dies or outlasts the round scores the number of those that went before it. */
void economy_award_points(Game *g, int seat);

void economy_pay_round(Game *g);
void economy_rank(Game *g);

#endif
