/* The framed boxes of small text. They are drawn into the playfield like everything else. */
#ifndef BILLBOARD_H
#define BILLBOARD_H

#include "step.h"

void billboard_flash_seppuku(Match *m);
void billboard_ask_to_quit(Match *m);
void billboard_remove(Match *m);
void billboard_begin_results(Match *m);
void billboard_finish_results(Match *m);

#endif
