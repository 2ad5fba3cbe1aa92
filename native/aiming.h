/* `BeforeFire`: what a person can do before firing. Each function runs on to the next phase. */
#ifndef AIMING_H
#define AIMING_H

#include "step.h"

/* Shows the tank and its figures, and waits for a key. */
void aiming_resume(Match *m);

/* Positive is to the left. */
void aiming_turn(Match *m, int degrees);
void aiming_change_force(Match *m, int amount);
void aiming_cycle_weapon(Match *m, int direction);
void aiming_toggle_debug(Match *m);

void aiming_open_inventory(Match *m);
void aiming_close_inventory(Match *m);
void aiming_spy_on_next(Match *m);
void aiming_stop_spying(Match *m);

#endif
