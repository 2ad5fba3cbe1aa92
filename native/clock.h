/* The virtual clock. It counts the cycles that ANTIC and the interrupts leave to the main program,
 * and turns the original's waits for the beam into the cycles that they idle away. */
#ifndef CLOCK_H
#define CLOCK_H

#include "costs.h"
#include "step.h"

static inline void clock_spend(Match *m, uint32_t cycles) {
    m->cycles += cycles;
}

/* For work done with the display off, when the 6502 has the bus to itself. */
void clock_spend_in_the_dark(Match *m, uint32_t cycles);

void clock_wait_frames(Match *m, int frames);
void clock_wait_ticks(Match *m, int ticks);

#endif
