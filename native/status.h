/* The three lines of text above the playfield. */
#ifndef STATUS_H
#define STATUS_H

#include "step.h"

/* Right-aligned screen codes, with no leading zeros. */
void status_format_number(Match *m, uint8_t *codes, int digits, unsigned value);

void status_reset(Match *m);
void status_set_colour(Match *m, const Tank *tank, bool by_team);
void status_show_player(Match *m, const Tank *tank);
void status_show_figures(Match *m, const Tank *tank);
void status_show_angle(Match *m, const Tank *tank);

#endif
