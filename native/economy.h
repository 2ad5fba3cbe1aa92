/* Money, points and ranking. */
#ifndef ECONOMY_H
#define ECONOMY_H

#include "step.h"

bool economy_can_afford(const Tank *tank, int item);
void economy_buy(Match *m, Tank *tank, int item);

/* A tank that dies or outlasts the round scores the number of those that went before it. */
void economy_award_points(Match *m, int seat);

void economy_pay_round(Match *m);
void economy_rank(Match *m);

#endif
