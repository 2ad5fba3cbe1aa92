/* The round blast that most weapons end in. */
#ifndef BLAST_H
#define BLAST_H

#include "step.h"

/* Adds the blast's columns to those that will settle. */
void blast(Match *m, Point centre, int radius);

#endif
