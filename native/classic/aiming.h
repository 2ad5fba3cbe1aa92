/* `BeforeFire`: what a person can do before firing. Each function runs on to the next phase. */
#ifndef CLASSIC_AIMING_H
#define CLASSIC_AIMING_H

#include "classic/game.h"

/* Shows the tank and its figures, and waits for a key. */
void aiming_resume(Game *g);

/* Positive is to the left. */
void aiming_turn(Game *g, int degrees);
void aiming_change_force(Game *g, int amount);
void aiming_cycle_weapon(Game *g, int direction);
void aiming_toggle_debug(Game *g);

void aiming_open_inventory(Game *g);
void aiming_close_inventory(Game *g);
void aiming_spy_on_next(Game *g);
void aiming_stop_spying(Game *g);

#endif
