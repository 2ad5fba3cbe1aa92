/* What shells and weapons do to tanks, as the engine's cast asks. The mover is credited with all
 * damage. */
#ifndef CLASSIC_HARM_H
#define CLASSIC_HARM_H

#include "classic/game.h"

bool harm_strike(Field *f, int seat, Point *impact);
void harm_blast(Field *f, Point centre, int radius);
void harm_burn(Field *f, Point centre, int damage);
void harm_beam(Field *f, Point end, int seat, int damage);
void harm_jump(Field *f, int height);
void harm_push(Field *f, Point from, int reach);

#endif
