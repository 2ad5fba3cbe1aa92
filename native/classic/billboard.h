/* The framed boxes of small text. They are drawn into the playfield like everything else. */
#ifndef CLASSIC_BILLBOARD_H
#define CLASSIC_BILLBOARD_H

#include "classic/game.h"

void billboard_flash_seppuku(Game *g);
void billboard_ask_to_quit(Game *g);
void billboard_remove(Game *g);
void billboard_begin_results(Game *g);
void billboard_finish_results(Game *g);

#endif
