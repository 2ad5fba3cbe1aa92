/* The three lines of text above the playfield. */
#ifndef CLASSIC_STATUS_H
#define CLASSIC_STATUS_H

#include "classic/game.h"

/* Right-aligned screen codes, with no leading zeros. */
void status_format_number(Game *g, uint8_t *codes, int digits, unsigned value);

void status_reset(Game *g);
void status_set_colour(Game *g, const Tank *tank, bool by_team);
void status_show_player(Game *g, const Tank *tank);
void status_show_figures(Game *g, const Tank *tank);
void status_show_angle(Game *g, const Tank *tank);

#endif
